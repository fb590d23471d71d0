// What Node's worker threads and the browser's workers have in common.
import { createBirpc, type BirpcReturn } from "birpc";

const NO_TIMEOUT = -1;

export interface Port {
  readonly post: (message: unknown) => void;
  readonly listen: (listener: (message: unknown) => void) => void;
}

export interface Thread extends Port {
  readonly terminate: () => void;
}

/** `onDeath` is called if the thread fails or ends by itself. */
export type StartThread = (onDeath: (error: Error) => void) => Thread;

/** Offers `local` to the other end of `port`, and gives the functions that it offers in return. */
export function connect<Remote extends object, Local extends object = object>(
  port: Port,
  local: Local,
): BirpcReturn<Remote, Local> {
  return createBirpc(local, { post: port.post, on: port.listen, timeout: NO_TIMEOUT });
}
