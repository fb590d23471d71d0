/** The command line is wrong. The message is printed with the usage, and the exit code is 2. */
export class UsageError extends Error {}

/** A file cannot be used. The message, which starts with the place, is printed; the exit code is 1. */
export class InputError extends Error {}

export const EXIT_BAD_INPUT = 1;
export const EXIT_BAD_USAGE = 2;
