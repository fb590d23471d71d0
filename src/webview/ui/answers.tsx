import type { JSX } from "preact";
import type { Part } from "../../puzzles/puzzle";
import { CopyButton, Icon } from "./buttons";
import type { GridProps } from "../state/panel";

const MOST_LARGE_DIGITS = 4;

export function Answers({ panel, session }: GridProps): JSX.Element {
  if (panel.shown.concealed.value) {
    return (
      <div class="answers hidden-answers">
        <Icon name="eye-closed" />
        <p>The answers and the path are hidden.</p>
        <button class="button" onClick={() => panel.shown.send({ type: "show-answers" })}>
          Show Answers
        </button>
      </div>
    );
  }
  return (
    <div class="answers" role="group" aria-label="Answers">
      <Answer panel={panel} session={session} part={1} />
      <Answer panel={panel} session={session} part={2} />
    </div>
  );
}

/** An answer, which is also the switch that shows its part. */
function Answer({ panel, session, part }: GridProps & { readonly part: Part }): JSX.Element {
  const overview = session.overview.result.value;
  const answer = overview?.answers[`part${part}`];
  const counts = session.puzzle.words.parts[part];
  return (
    <div class={String(answer ?? "").length > MOST_LARGE_DIGITS ? "answer long" : "answer"}>
      <button
        class="answer-switch"
        aria-pressed={panel.shown.view.value.part === part}
        aria-keyshortcuts={String(part)}
        title={part === 2 && overview ? `${counts}. ${overview.explanation}` : counts}
        onClick={() => panel.showPart(part)}
      >
        <span class="answer-name">
          <b>Part {part}</b> <span class="optional">{counts}</span>
        </span>
        <span class="answer-value">{answer === null ? "none" : (answer ?? "…")}</span>
      </button>
      <CopyButton
        label={`Copy part ${part} answer`}
        disabled={typeof answer !== "number"}
        onClick={() => panel.copy(String(answer), `the part ${part} answer`)}
      />
    </div>
  );
}
