// What Node's worker threads and the browser's workers have in common.

export interface Port {
  readonly post: (message: unknown) => void;
  readonly listen: (listener: (message: unknown) => void) => void;
}

export interface Thread extends Port {
  readonly terminate: () => void;
}

/** `onDeath` is called if the thread fails or ends by itself. */
export type StartThread = (onDeath: (error: Error) => void) => Thread;
