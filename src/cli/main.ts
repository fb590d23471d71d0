import { printable } from "../grid/quote";
import { EXIT_BAD_INPUT, EXIT_BAD_USAGE, InputError, UsageError } from "./errors";
import { stopOnWriteError } from "./output";
import * as solve from "./solve";
import { SUBCOMMANDS } from "./subcommands";

async function main(args: string[]): Promise<number> {
  process.stdout.on("error", stopOnWriteError);
  const subcommand = SUBCOMMANDS.get(args[0]);
  const command = subcommand ?? solve;
  try {
    return await command.run(subcommand ? args.slice(1) : args);
  } catch (error) {
    if (error instanceof InputError) {
      console.error("%s", error.message);
      return EXIT_BAD_INPUT;
    }
    if (!isUsageError(error)) throw error;
    const message = error.message.split("\n").map(printable).join(" ");
    const hint = subcommand ? "" : '\nRun "energize-grid --help" for the options.';
    console.error("%s", `energize-grid: ${message}\n${command.USAGE.trimEnd()}${hint}`);
    return EXIT_BAD_USAGE;
  }
}

function isUsageError(error: unknown): error is Error {
  const { code } = error as NodeJS.ErrnoException;
  return error instanceof UsageError || code?.startsWith("ERR_PARSE_ARGS") === true;
}

void main(process.argv.slice(2)).then((code) => (process.exitCode = code));
