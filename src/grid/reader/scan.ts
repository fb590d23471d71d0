// Runs the steps of reading: text → pieces → candidates → findings.
import { MAX_TILES } from "../grid";
import type { GridKind, Problem, ReadOptions } from "../reading";
import { alphabetOf } from "./alphabet";
import { candidatesIn } from "./candidates";
import { evenRows, readEvenRows } from "./clean";
import { absence, tooLarge } from "./diagnose";
import { gridFinding, interpret, refusal, type Context, type Finding } from "./interpret";
import { checkForLeftovers } from "./leftovers";
import { areTwins, isRelevant } from "./relevance";
import { surroundingsOf, type Surroundings } from "./surroundings";

/** Beyond this many, a text is a collection of grids, and saying so each time would be noise. */
const MAX_PARTING_NOTES = 10;

export class Scan<Kind extends GridKind> implements Context<Kind> {
  readonly alphabet;
  private knownSurroundings: Surroundings | undefined;

  constructor(
    readonly text: string,
    kinds: readonly Kind[],
    readonly options: ReadOptions = {},
  ) {
    this.alphabet = alphabetOf(kinds);
  }

  surroundings(): Surroundings {
    return (this.knownSurroundings ??= surroundingsOf(this));
  }

  /** At least one, in the order of the text. Each is read when it is asked for. */
  findings(): Iterable<Finding<Kind>> {
    const rows = this.options.backslashes === "escaped" ? undefined : evenRows(this);
    const recognised = rows && readEvenRows(this, rows);
    if (rows && recognised) {
      this.knownSurroundings = "bare";
      return [gridFinding(this.text, rows, recognised)];
    }
    const isOverLimit = rows && rows.height * rows.lastRun.length > MAX_TILES;
    if (isOverLimit && this.surroundings() === "bare") return [refusal(tooLarge(rows))];
    return this.checked(this.search());
  }

  /** Holds back each finding until it is known how much of the text after it is left over. */
  private *checked(findings: Iterable<Finding<Kind>>): Generator<Finding<Kind>> {
    let held: Finding<Kind> | undefined;
    let from = 0;
    for (const next of findings) {
      const to = next.body?.rows.at(0).start ?? this.text.length;
      if (held) yield checkForLeftovers(this, held, from, to);
      from = held?.body?.rows.end ?? from;
      held = next;
    }
    yield held ? checkForLeftovers(this, held, from, this.text.length) : refusal(absence(this));
  }

  /** A block that is too slight to count by itself still counts as the twin of one that does. */
  private *search(): Generator<Finding<Kind>> {
    let previous: Finding<Kind> | undefined;
    let previousCounts = false;
    let partingNotes = 0;
    for (const candidate of candidatesIn(this)) {
      let finding = interpret(this, candidate);
      const twin =
        previous && areTwins(this.text, previous, finding, candidate.distance)
          ? previous
          : undefined;
      const counts: boolean = (twin && previousCounts) || isRelevant(this, candidate, finding);
      if (counts && twin && !previousCounts) yield twin;
      if (counts && twin && candidate.distance === 0 && partingNotes < MAX_PARTING_NOTES) {
        const notes = partingNote(twin, finding);
        partingNotes += notes.length;
        finding = { ...finding, notes: [...notes, ...finding.notes] };
      }
      if (counts) yield finding;
      previous = finding;
      previousCounts = counts;
    }
  }
}

function partingNote(upper: Finding, lower: Finding): Problem[] {
  const line = upper.block.span.end.line + 1;
  if (line >= lower.block.span.start.line) return [];
  const isEqual = upper.body?.width === lower.body?.width;
  const message =
    `Line ${line + 1} is blank, so the rows above and below it were read as two grids, ` +
    (isEqual ? "though they are equally wide." : "though they may be one.");
  const start = { line, column: 0 };
  return [{ code: "two-grids", message, span: { start, end: start } }];
}
