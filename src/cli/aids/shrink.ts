import { statSync } from "node:fs";
import { parseArgs } from "node:util";
import type { PartReport } from "../../aids/solver-test/part-report";
import type { NumberPlace } from "../../aids/solver-test/printed-numbers";
import type { AnswerPlaces } from "../../aids/solver-test/question";
import type { GridShape } from "../../aids/solver-test/shapes";
import { testSolver } from "../../aids/solver-test/test-solver";
import type { TestOptions } from "../../aids/solver-test/options";
import { MAX_TILES } from "../../grid/grid";
import { printable } from "../../grid/quote";
import { openProject, ProjectError, type SolverSetup } from "../../aids/solver-test/node/project";
import { withProgram } from "../../aids/solver-test/node/with-program";
import { badValue, COMMON_HELP, COMMON_OPTIONS, onlyFile, print, required } from "./common";
import { choice } from "../arguments";
import { EXIT_BAD_INPUT, InputError, UsageError } from "../errors";
import { formatProblem, readText, STANDARD_INPUT } from "../input";
import { toJson, toLines } from "./shrink-report";
import { ask, ProgressDisplay } from "./shrink-terminal";

export const SUMMARY = "Test your solver, and find a small grid that shows its bug";
export const USAGE = "Usage: energize-grid shrink --run COMMAND [options] FILE";

const HELP = `${USAGE}

Runs your solver, in a copy of your project, on FILE and on other grids in its place. If it is
wrong on FILE, finds a small grid on which it goes wrong in the same way. Turn off any automatic
submitting first.

Options:
  --run COMMAND              Runs your solver, as you would. The grid is also its standard
                             input, and {} stands for a file that holds it
  --cwd FOLDER               Where to run it (default: here)
  --answer NUMBER            Your rejected number, which spares the run on FILE
  --edge-cases               If it is right on FILE, look for other grids that it gets wrong
  --part 1|2                 Test only this part (default: each that it prints)
  --integer PLACE            Which printed integer is the answer: 1 is the first, and
                             --integer=-2 the last but one. Where it cannot tell, it lists
                             the places to choose from
  --square                   Try only square grids
  --size WIDTHxHEIGHT        Try only grids of this size (default: learned)
  --timeout SECONDS          For each run (default: adapts to your solver)
  --reveal                   Print the right answer even where it is the one for FILE
${COMMON_HELP}`;

const OPTIONS = {
  ...COMMON_OPTIONS,
  run: { type: "string" },
  cwd: { type: "string", default: "." },
  answer: { type: "string" },
  "edge-cases": { type: "boolean" },
  integer: { type: "string" },
  square: { type: "boolean" },
  size: { type: "string" },
  timeout: { type: "string" },
  reveal: { type: "boolean" },
} as const;

const EXIT_CANCELLED = 130;
const MOST_SECONDS = 86_400;
/** The solver has a process group of its own, so these reach it only by way of cancelling. */
const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"];

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, allowPositionals: true, options: OPTIONS });
  if (values.help) return print([HELP]);
  const command = required("run", values.run);
  const options: TestOptions = {
    part: choice("part", values.part, [1, 2]),
    shape: parseShape(values),
    answer: values.answer === undefined ? undefined : parseAnswer(values.answer),
    integer: values.integer === undefined ? undefined : parseInteger(values.integer),
    timeoutMs: values.timeout === undefined ? undefined : parseTimeout(values.timeout),
    edgeCases: values["edge-cases"],
    reveal: values.reveal,
  };
  const backslashes = choice("backslashes", values.backslashes, ["raw", "escaped"]);
  const file = onlyFile(positionals);
  const setup = { command, cwd: values.cwd, input: await inputOf(file), backslashes };
  const test = (answerPlaces?: AnswerPlaces): Promise<PartReport[]> => {
    const display = new ProgressDisplay();
    return untilStopped((signal) => {
      const project = openProject(setup);
      const { kind, grid } = project.input.block;
      const all = { ...options, answerPlaces, signal, onProgress: display.show.bind(display) };
      return withProgram(project, (program) => testSolver(kind, grid, program, all));
    })
      .catch((error: unknown) => asInputError(file, error))
      .finally(() => display.end());
  };

  let reports = await test();
  const { stdin, stderr } = process;
  const question = reports.find((report) => report.question)?.question;
  if (question && !values.json && file !== STANDARD_INPUT && stdin.isTTY && stderr.isTTY) {
    const replies = await ask(question, stdin, stderr);
    if (replies) reports = await test(replies);
  }

  const { status } = reports[0];
  const lines = reports.flatMap((report, index) => [
    ...(index > 0 ? [""] : []),
    ...toLines(report),
  ]);
  if (values.json) print(reports.map(toJson));
  if (status === "cannot start" || status === "ignores the grid") {
    process.stderr.write(`${lines.join("\n")}\n`);
    return EXIT_BAD_INPUT;
  }
  if (!values.json) print(lines);
  return status === "cancelled" ? EXIT_CANCELLED : 0;
}

/** A pipe can be read only once, and is no file that a solver could look for. */
async function inputOf(file: string): Promise<SolverSetup["input"]> {
  const text = await readText(file);
  return file !== STANDARD_INPUT && statSync(file).isFile() ? { path: file } : { text };
}

function asInputError(file: string, error: unknown): never {
  if (!(error instanceof ProjectError)) throw error;
  const problems = error.problems?.map((problem) => formatProblem(file, problem));
  throw new InputError(problems?.join("\n") ?? `energize-grid: ${printable(error.message)}`);
}

function parseAnswer(text: string): number {
  if (!/^-?\d+$/.test(text)) throw badValue("answer", "a whole number", text);
  return Number(text);
}

function parseShape({ square, size }: { square?: boolean; size?: string }): GridShape {
  if (size === undefined) return square ? "square" : "any";
  if (square) throw new UsageError("Give --square or --size, not both.");
  const [, width, height = width] = /^(\d+)(?:[x×](\d+))?$/i.exec(size) ?? [];
  const tiles = Number(width) * Number(height);
  if (!(tiles > 0 && tiles <= MAX_TILES)) throw badValue("size", "a size such as 130x130", size);
  return { width: Number(width), height: Number(height) };
}

/** The reverse of `placeName`. */
function parseInteger(text: string): NumberPlace {
  const match: (string | undefined)[] | null = /^(stderr:)?(?:([^:]+):)?(-?[1-9]\d*)$/.exec(text);
  if (!match) throw badValue("integer", "a place such as 1 or -1", text);
  const [, stream, label, order] = match;
  const index = Number(order) > 0 ? Number(order) - 1 : Number(order);
  return { stream: stream ? "stderr" : "stdout", label, index };
}

function parseTimeout(text: string): number {
  const seconds = Number(text);
  if (seconds > 0 && seconds <= MOST_SECONDS) return seconds * 1000;
  throw badValue("timeout", `seconds, above 0 and up to ${MOST_SECONDS}`, text);
}

async function untilStopped<Result>(
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  for (const name of STOP_SIGNALS) process.on(name, abort);
  try {
    return await work(controller.signal);
  } finally {
    for (const name of STOP_SIGNALS) process.off(name, abort);
  }
}
