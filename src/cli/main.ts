import { printable } from "../grid/quote";
import { EXIT_BAD_INPUT, EXIT_BAD_USAGE, InputError, UsageError } from "./errors";
import { reasonOf } from "./input";
import * as solve from "./solve";
import { SUBCOMMANDS, type Subcommand } from "./subcommands";

async function main(args: string[]): Promise<number> {
  const entry = SUBCOMMANDS.find(({ name }) => name === args[0]);
  const command: Subcommand = entry ? await entry.load() : solve;
  try {
    return await command.run(entry ? args.slice(1) : args);
  } catch (error) {
    if (error instanceof InputError) {
      console.error("%s", error.message);
      return EXIT_BAD_INPUT;
    }
    if (!isUsageError(error)) throw error;
    const message = error.message.split("\n").map(printable).join(" ");
    const hint = entry ? "" : '\nRun "energize-grid --help" for the options.';
    console.error("%s", `energize-grid: ${message}\n${command.USAGE.trimEnd()}${hint}`);
    return EXIT_BAD_USAGE;
  }
}

function isUsageError(error: unknown): error is Error {
  const { code } = error as NodeJS.ErrnoException;
  return error instanceof UsageError || code?.startsWith("ERR_PARSE_ARGS") === true;
}

/** A reader that has seen enough, such as `head`, is no failure. A full disk is. */
function stopOnWriteError(error: NodeJS.ErrnoException): void {
  if (error.code === "EPIPE") process.exit();
  console.error("%s", `energize-grid: Cannot write the output: ${reasonOf(error)}.`);
  process.exit(EXIT_BAD_INPUT);
}

process.stdout.on("error", stopOnWriteError);
void main(process.argv.slice(2)).then((code) => (process.exitCode = code));
