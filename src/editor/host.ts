import type { StartThread } from "../worker/thread";

/** What differs between the Node extension host and the one in a browser. */
export interface Host {
  readonly startThread: StartThread;
}
