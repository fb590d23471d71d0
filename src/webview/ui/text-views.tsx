import type { JSX, TargetedEvent } from "preact";
import { textView, type TextViewName } from "../../puzzles/text-views";
import { CopyButton } from "./buttons";
import type { GridProps } from "../state/panel";
import { capitalised } from "../../puzzles/phrases";

/** More text than this takes seconds to lay out, and to copy. */
const MOST_TILES_SHOWN = 300 * 300;
const MOST_TILES_COPIED = 1000 * 1000;

export function TextViews({ panel, session }: GridProps): JSX.Element {
  const { puzzle, grid } = session;
  const ready = panel.replay.value?.scene !== undefined && !session.outdated.value;
  const textOf = (name: TextViewName): string => {
    const scene = ready && panel.sceneNow.value;
    return scene ? textView(name, puzzle, grid, scene) : "";
  };
  const [shown, copyable] = [MOST_TILES_SHOWN, MOST_TILES_COPIED].map(
    (most) => grid.tiles.length <= most,
  );
  const copyButton = (name: TextViewName, what: string): JSX.Element => (
    <CopyButton
      label={`Copy ${what}`}
      disabled={!ready || !copyable}
      onClick={() => panel.copy(textOf(name), what)}
    />
  );
  const titles = [
    ["grid", "grid"],
    ["directions", "directions"],
    ["energized", puzzle.words.touched],
  ] as const;

  return (
    <div class="text-views">
      <div class="text-columns">
        {titles.map(([name, title]) => (
          <section aria-label={`${capitalised(title)} view`}>
            <h2>
              {capitalised(title)} {copyButton(name, `the ${title} view`)}
            </h2>
            {shown && (
              <pre tabIndex={0} onScroll={scrollTogether}>
                {textOf(name)}
              </pre>
            )}
          </section>
        ))}
      </div>
      <p>
        {!shown && `This grid is too large to ${copyable ? "show" : "show or copy"} as text. `}
        {copyable ? (
          <>All three, side by side {copyButton("all", "all three views")}</>
        ) : (
          <>
            The command line prints it: <code>energize-grid --view all FILE</code>
          </>
        )}
      </p>
    </div>
  );
}

/** Keeps the same tiles in view in all three. */
function scrollTogether({ currentTarget }: TargetedEvent<HTMLPreElement>): void {
  for (const other of document.querySelectorAll(".text-columns pre")) {
    other.scrollTo(currentTarget.scrollLeft, currentTarget.scrollTop);
  }
}
