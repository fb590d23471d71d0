import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { keepPainted } from "./canvas";
import { followGestures } from "./gestures";
import { handlePictureKey } from "./keys";
import type { GridProps } from "../state/panel";

export function Picture({ panel, session }: GridProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (!canvas.current) return undefined;
    const stops = [keepPainted(canvas.current, panel), followGestures(canvas.current, panel)];
    return () => stops.forEach((stop) => stop());
  }, [panel]);

  const { puzzle, grid } = session;
  return (
    <div
      class={session.outdated.value ? "picture outdated" : "picture"}
      role="application"
      tabIndex={0}
      aria-label={`${puzzle.title} grid, ${grid.width} by ${grid.height}. Arrow keys move the tile cursor.`}
      aria-busy={session.busy.value}
      onKeyDown={(event) => handlePictureKey(event, panel, session)}
      onBlur={() => panel.pointAt(undefined)}
    >
      <canvas ref={canvas} />
    </div>
  );
}
