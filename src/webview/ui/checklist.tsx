// Every run that part 2 is made of, with its outcome, for a person to check their program against.
import type { JSX } from "preact";
import type { GridProps } from "../state/panel";
import { sameProbe } from "../state/probes";

export function Checklist({ panel, session }: GridProps): JSX.Element | null {
  const items = session.checklist.result.value;
  if (!items) return null;
  const title = session.puzzle.words.checklist;
  return (
    <section class="checklist" aria-label={title}>
      <h2>{title}. Click one to play it.</h2>
      <div onPointerLeave={() => panel.pointAt(undefined)}>
        {items.map(({ probe, name, outcome, counts }) => (
          <button
            class={counts ? "chip counts" : "chip"}
            aria-pressed={sameProbe(probe, panel.shown.view.value.probe)}
            onPointerEnter={() => panel.pointAt({ kind: "candidate", point: probe })}
            onClick={() => panel.play({ part: 2, probe })}
          >
            {name} <b>{outcome}</b>
          </button>
        ))}
      </div>
    </section>
  );
}
