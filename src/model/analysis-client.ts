// Keeps an `Analysis` in step with a document: here while the text is short, and else in a worker.
import { computed, signal } from "@preact/signals-core";
import { Analysis, type ReadRequest } from "../analysis/analysis";
import type { Edit } from "../analysis/edits";
import { Client, type ServiceFailure } from "../worker/client";
import { follow, ignoreInterruption, delay } from "../worker/outdated";
import type { StartThread } from "../worker/thread";

/** The worst grid of this many characters is solved well within a frame or two, even cold. */
const LONGEST_SOLVED_HERE = 50_000;
/** Takes about a millisecond to post. */
const PIECE_LENGTH = 250_000;
/** How long an edit waits for work on an older text. A new worker and the whole text cost as much. */
const PATIENCE_MS = 400;
/** The longer the text, the longer a trace holds up the next key, and the longer it waits for one. */
const CHARACTERS_PER_MS_OF_PAUSE = 20_000;
const LONGEST_PAUSE_MS = 400;

/** The part of VS Code's `TextDocument` that the model reads. */
export interface Text {
  readonly languageId: string;
  readonly lineCount: number;
  lineAt(line: number): { readonly text: string };
}

interface Events {
  readonly onFailure: (failure: ServiceFailure) => void;
  /** The worker was ended, because work on an older text held up an edit. */
  readonly onRestart: () => void;
}

export class AnalysisClient {
  private readonly client = signal<Client<Analysis>>();
  private request: ReadRequest = {};
  private length = 0;
  private isTyping = false;

  /** From an edit to a long text until its answers are in and the typing pauses. Traces wait meanwhile. */
  readonly answersOnly = signal(false);
  readonly busy = computed(() => this.client.value?.busy.value ?? false);
  readonly inWorker = computed(() => this.client.value?.inWorker ?? false);

  constructor(
    private readonly text: Text,
    private readonly startThread: StartThread,
    private readonly events: Events,
  ) {
    follow(async (run) => {
      if (!this.answersOnly.value || this.busy.value) return;
      const milliseconds = Math.min(this.length / CHARACTERS_PER_MS_OF_PAUSE, LONGEST_PAUSE_MS);
      await delay(run, this.isTyping ? milliseconds : 0);
      this.answersOnly.value = false;
    });
  }

  /** The text is sent on first use, and again after `close`. */
  readonly ask: Client<Analysis>["ask"] = (signal, name, ...args) =>
    (this.client.peek() ?? this.open()).ask(signal, name, ...args);

  /** The text has had `edits`, and is from now on read as `request` says. A worker is sent only those. */
  update(edits: readonly Edit[], request: ReadRequest): void {
    this.request = request;
    this.isTyping = edits.length > 0;
    const [client, isShort] = [this.client.peek(), this.isShort()];
    this.answersOnly.value = !isShort;
    if (!client?.inWorker || isShort) {
      this.close();
      return;
    }
    const timer = setTimeout(() => {
      this.close();
      this.events.onRestart();
    }, PATIENCE_MS);
    client
      .ask(undefined, "update", edits, request)
      .finally(() => clearTimeout(timer))
      .catch(ignoreInterruption);
  }

  /** A worker of its own with the text as it stands, for a job that must not hold up the editor. */
  fork<Service extends Analysis>(): Client<Service> {
    const client = new Client<Service>(this.startThread);
    this.load(client);
    return client;
  }

  close(): void {
    this.client.peek()?.close();
    this.client.value = undefined;
  }

  private open(): Client<Analysis> {
    const place = this.isShort() ? new Analysis() : this.startThread;
    const client = new Client<Analysis>(place, this.events.onFailure);
    this.load(client);
    return (this.client.value = client);
  }

  private load(client: Pick<Client<Analysis>, "ask">): void {
    this.length = 0;
    for (const piece of piecesOf(this.text, PIECE_LENGTH)) {
      this.length += piece.length;
      client.ask(undefined, "append", piece).catch(ignoreInterruption);
    }
    client.ask(undefined, "update", [], this.request).catch(ignoreInterruption);
  }

  private isShort(): boolean {
    return headOf(this.text, LONGEST_SOLVED_HERE).length < LONGEST_SOLVED_HERE;
  }
}

/** The first `length` characters, at a cost that does not depend on the rest. */
export function headOf(text: Text, length: number): string {
  return piecesOf(text, length).next().value?.slice(0, length) ?? "";
}

/** Whole lines, of at least `length` characters together. */
function* piecesOf(text: Text, length: number): Generator<string, undefined> {
  let piece = "";
  for (let line = 0; line < text.lineCount; line++) {
    piece += text.lineAt(line).text;
    if (line < text.lineCount - 1) piece += "\n";
    if (piece.length >= length) {
      yield piece;
      piece = "";
    }
  }
  yield piece;
}
