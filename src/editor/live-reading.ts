import type * as vscode from "vscode";
import type { Outline } from "../analysis/outline";
import type { LineRange } from "../analysis/paint";
import type { ReadOptions } from "../grid/reading";
import { Analyst, type Ask } from "../worker/analyst";
import type { StartThread } from "../worker/thread";
import { headOf, piecesOf } from "./text";

/** The worst grid of this many characters is solved well within a frame or two, even cold. */
const LONGEST_SOLVED_HERE = 50_000;
/** A burst of typing in a large grid would otherwise start a worker for each key. */
const LARGE_EDIT_PAUSE_MS = 60;

/** One version of a document, read. */
export interface Snapshot {
  readonly outline: Outline;
  readonly ask: Ask;
}

export type ReadingState =
  | { readonly status: "idle" | "reading" }
  | { readonly status: "failed"; readonly message: string }
  | ({ readonly status: "ready" } & Snapshot);

export interface ReadRequest extends ReadOptions {
  /** Read these lines alone. */
  readonly lines?: LineRange;
}

/** Reads a document again on request, here or in a worker, and never offers an old version. */
export class LiveReading {
  state: ReadingState = { status: "idle" };
  private readonly analyst: Analyst;
  private pause: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly document: vscode.TextDocument,
    startThread: StartThread,
    private readonly events: {
      readonly onChange: () => void;
      readonly onBusy: (busy: boolean) => void;
    },
  ) {
    this.analyst = new Analyst(startThread, {
      onFailure: ({ message }) =>
        this.announce({ status: "failed", message: `The solver stopped: ${message}` }),
      onBusy: events.onBusy,
    });
  }

  read({ lines, ...options }: ReadRequest): void {
    clearTimeout(this.pause);
    const head = headOf(this.document, LONGEST_SOLVED_HERE, lines);
    if (head.length < LONGEST_SOLVED_HERE) {
      // The outline arrives before anything is drawn, so there is no gap to announce.
      this.state = { status: "reading" };
      void this.adopt(this.analyst.analyseHere(head, options));
      return;
    }

    const pause = this.state.status === "idle" ? 0 : LARGE_EDIT_PAUSE_MS;
    this.analyst.cancel();
    this.announce({ status: "reading" });
    this.pause = setTimeout(() => {
      void this.adopt(this.analyst.analyseInWorker(piecesOf(this.document, lines), options));
    }, pause);
  }

  /** Lets go of the analysis and of its worker. */
  stop(): void {
    clearTimeout(this.pause);
    this.analyst.dispose();
    if (this.state.status !== "idle") this.announce({ status: "idle" });
  }

  private async adopt(ask: Ask): Promise<void> {
    const outline = await ask("outline");
    if (outline) this.announce({ status: "ready", outline, ask });
  }

  private announce(state: ReadingState): void {
    this.state = state;
    this.events.onChange();
  }
}
