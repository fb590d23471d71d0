// The reports of shrink, as text and as JSON.
import type { FailingGrid, PartReport } from "../../aids/solver-test/part-report";
import type { Candidate, Question } from "../../aids/solver-test/question";
import { placeName } from "../../aids/solver-test/series";
import { printable } from "../../grid/quote";
import { indented } from "./common";

/** A larger grid would scroll the verdict out of sight. */
const MOST_ROWS = { printed: 48, drawn: 30 };

export function toJson(report: PartReport): string {
  const { part, verdict, failing, mistakes, status, runs, summary, notes, question } = report;
  const failure = failing?.failure;
  return JSON.stringify({
    part,
    verdict,
    grid: failing?.text ?? null,
    expected: failing?.expected ?? null,
    actual: failure?.kind === "wrong number" ? failure.actual : null,
    failure: failure?.kind ?? null,
    edgeCase: failing?.isEdgeCase ?? false,
    mistakes: mistakes.map(({ id, title }) => ({ id, title })),
    status,
    runs,
    summary: [summary, ...notes].join(" "),
    detail: detailWorthShowing(report),
    candidates: question?.candidates.map(({ value, line, place }) => ({
      value,
      line: question.lines[line],
      integer: placeName(place),
    })),
  });
}

export function toLines(report: PartReport): string[] {
  const { part, verdict, summary, failing, mistakes, question } = report;
  // A note may name a file.
  const notes = report.notes.map(printable);
  const said = indented(detailWorthShowing(report) ?? "").filter(Boolean);
  return [
    part === null ? summary : `Part ${part}: ${summary}`,
    ...(verdict === "crash"
      ? [...said, ...notes]
      : [...notes, ...(said.length > 0 ? ["It said:", ...said] : [])]),
    ...(failing ? failingLines(failing) : []),
    ...mistakes.flatMap(({ title, cause }) => ["", title, `  ${cause}`]),
    ...(question ? questionLines(question) : []),
  ];
}

/** Such as "1424 in: Loops: 1424". */
export function describeCandidate({ lines }: Question, { line, columns }: Candidate): string {
  const [digits, text] = [lines[line].slice(...columns), lines[line].trim()];
  return text === digits ? text : `${digits} in: ${text}`;
}

/** What the solver said, where it gave no number. */
function detailWorthShowing({
  verdict,
  failing,
  question,
  detail,
  exception,
  notes,
}: PartReport): string | undefined {
  if (exception !== undefined && (verdict === "crash" || notes.length > 0)) return detail;
  if (failing?.exception !== undefined && failing.failure.kind === "crash") return failing.detail;
  return verdict === "cannot tell" && !question && !failing && detail ? detail : undefined;
}

function failingLines({ summary, notes, text, explanation }: FailingGrid): string[] {
  // Not indented, so that it can be pasted into a file as it is.
  const rows = text.trimEnd().split("\n");
  const grid =
    rows.length <= MOST_ROWS.printed
      ? ["", ...rows]
      : ["It is too large to print; --json gives it."];
  const drawing =
    explanation && rows.length <= MOST_ROWS.drawn ? ["", ...indented(explanation.drawing)] : [];
  return [
    summary,
    ...notes,
    ...grid,
    ...(explanation ? ["", explanation.sentence] : []),
    ...drawing,
  ];
}

function questionLines(question: Question): string[] {
  const { parts, printedOn, candidates } = question;
  const part = parts.length === 1 ? parts[0] : undefined;
  const flags = candidates.map(
    ({ place }) => `${part ? `--part ${part} ` : ""}--integer=${placeName(place)}`,
  );
  const width = Math.max(...flags.map(({ length }) => length));
  return [
    `It printed these on ${printedOn}. To have one judged, add ${part ? "its flags" : "its flag, and --part 1 or --part 2"}:`,
    ...candidates.map(
      (each, index) => `    ${flags[index].padEnd(width)}    ${describeCandidate(question, each)}`,
    ),
  ];
}
