export interface Subcommand {
  readonly USAGE: string;
  /** Resolves to the exit code. It may throw a `UsageError` or an `InputError`. */
  run(args: string[]): Promise<number>;
}

export interface SubcommandEntry {
  /** The first argument, which selects it. */
  readonly name: string;
  /** One line for `--help`. */
  readonly summary: string;
  /** Loads it on first use, so that solving a file does not pay for it. */
  load(): Promise<Subcommand>;
}

export const SUBCOMMANDS: readonly SubcommandEntry[] = [];
