import * as check from "./aids/check";
import * as compare from "./aids/compare";
import * as shrink from "./aids/shrink";

export interface Subcommand {
  /** One line for `--help`. */
  readonly SUMMARY: string;
  readonly USAGE: string;
  /** Resolves to the exit code. It may throw a `UsageError` or an `InputError`. */
  run(args: string[]): Promise<number>;
}

/** By the first argument, which selects one. */
export const SUBCOMMANDS = new Map<string, Subcommand>(Object.entries({ check, compare, shrink }));
