// The command without a subcommand: solves every grid in some files.
import { version } from "../../package.json";
import { eachBlock } from "../grid/read";
import { PUZZLES } from "../puzzles";
import { parseRequest, type SolveRequest } from "./arguments";
import { EXIT_BAD_INPUT } from "./errors";
import { asInputError, formatProblem, readText } from "./input";
import { Output } from "./output";
import { report } from "./report";
import { SUBCOMMANDS } from "./subcommands";

export const USAGE = "Usage: energize-grid [options] FILE...";

const NAME_WIDTH = 27;
const HELP = `${USAGE}

Solves the beam and guard grids in each FILE. "-" is standard input.

Options:
  --json                     Print one line of JSON for each grid
  --view NAME                Draw the run: grid, directions, energized or all
  --part 1|2                 Print only that answer, or draw that part
  --backslashes raw|escaped  Read \\\\ as two mirrors or as one, where both would fit
  -h, --help                 Print this help
  --version                  Print the version

Commands (energize-grid COMMAND --help says more):
${Array.from(SUBCOMMANDS, ([name, { SUMMARY }]) => `  ${name.padEnd(NAME_WIDTH)}${SUMMARY}\n`).join("")}
Exit code: 0 solved, 1 bad input, 2 bad usage.
`;

export async function run(args: string[]): Promise<number> {
  const request = parseRequest(args);
  const output = new Output();
  if (typeof request === "string") {
    output.print("stdout", request === "help" ? HELP : `${version}\n`);
    await output.flush();
    return 0;
  }
  let allSolved = true;
  for (const file of request.files) {
    try {
      if (!(await solveFile(request, file, output))) allSolved = false;
    } catch (error) {
      output.print("stderr", `${asInputError(error, file).message}\n`);
      allSolved = false;
    }
    await output.flush();
  }
  return allSolved ? 0 : EXIT_BAD_INPUT;
}

/** Whether every grid in `file` could be solved. */
async function solveFile(request: SolveRequest, file: string, output: Output): Promise<boolean> {
  const blocks = eachBlock(await readText(file), PUZZLES, request)[Symbol.iterator]();
  let allSolved = true;
  let isAlone = request.files.length === 1;
  for (let current = blocks.next(), next; !current.done; current = next) {
    next = blocks.next();
    isAlone &&= next.done === true;
    const { block, notes } = current.value;
    for (const note of notes) {
      output.print(
        "stderr",
        `${formatProblem(file, { ...note, message: `note: ${note.message}` })}\n`,
      );
    }
    if (block.status === "grid") {
      output.print("stdout", report(request, file, block, isAlone));
    } else {
      allSolved = false;
      for (const problem of block.problems)
        output.print("stderr", `${formatProblem(file, problem)}\n`);
    }
    if (output.isFull) await output.flush();
  }
  return allSolved;
}
