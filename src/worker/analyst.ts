import type { BirpcReturn } from "birpc";
import { Analysis, answerQuestion } from "../analysis/analysis";
import type { Arguments, Question, Reply } from "../analysis/analysis";
import type { SearchResult } from "../debugging/find-failing-grid";
import type { ReadOptions } from "../grid/reading";
import { lazy } from "../puzzles/memo";
import type { SearchPartner, SearchSettings, Service } from "./service";
import { connect, type StartThread, type Thread } from "./thread";
import { TimeSlices } from "./time-slices";

/** Puts a question to an `Analysis`. The reply is undefined if its text has been replaced meanwhile. */
export type Ask = <Name extends Question>(
  name: Name,
  ...args: Arguments<Name>
) => Promise<Reply<Name> | undefined>;

export interface AnalystEvents {
  /** Every open question has then come back undefined, and the next text gets a new worker. */
  readonly onFailure: (error: Error) => void;
  /** Whether a worker has questions to answer. */
  readonly onBusy?: (busy: boolean) => void;
}

interface Remote {
  readonly thread: Thread;
  readonly service: BirpcReturn<Service, Partial<SearchPartner>>;
}

/** Analyses one text at a time, here or in a worker. A newer text cancels the work on the older. */
export class Analyst {
  private revision = 0;
  private remote: Remote | undefined;
  /** How to abandon each call. birpc's own `$close` misses one that it has yet to post. */
  private readonly openCalls = new Set<() => void>();

  constructor(
    private readonly startThread: StartThread,
    private readonly events: AnalystEvents,
  ) {}

  analyseHere(text: string, options: ReadOptions): Ask {
    this.dispose();
    const { revision } = this;
    const analysis = lazy(() => new Analysis(text, options));
    const slices = new TimeSlices();
    return (name, ...args) =>
      this.guard(revision, () => slices.run(() => answerQuestion(analysis(), name, args)));
  }

  analyseInWorker(pieces: Iterable<string>, options: ReadOptions): Ask {
    this.cancel();
    const { revision } = this;
    let sending: Promise<unknown> | undefined = this.call(revision, async (service) => {
      await service.begin();
      for (const piece of pieces) await service.append(piece);
      await service.read(options);
      sending = undefined;
    });
    return async <Name extends Question>(name: Name, ...args: Arguments<Name>) => {
      if (sending) await sending;
      return this.call(revision, (service) => service.ask(name, args) as Promise<Reply<Name>>);
    };
  }

  /** Searches from a grid of the text that the worker has read. */
  search(
    block: number,
    settings: SearchSettings,
    partner: SearchPartner,
  ): Promise<SearchResult | undefined> {
    return this.call(this.revision, (service) => {
      Object.assign(service.$functions, partner);
      return service.search(block, settings);
    });
  }

  generate(...recipe: Parameters<Service["generate"]>): Promise<string | undefined> {
    return this.call(this.revision, (service) => service.generate(...recipe));
  }

  /** Drops the current text. An idle worker stays warm; a busy one can only be stopped by ending it. */
  cancel(): void {
    this.revision++;
    if (this.openCalls.size > 0) this.endWorker();
  }

  dispose(): void {
    this.revision++;
    this.endWorker();
  }

  private async guard<Value>(
    revision: number,
    work: () => Value | Promise<Value>,
  ): Promise<Value | undefined> {
    if (revision !== this.revision) return undefined;
    try {
      const value = await work();
      return revision === this.revision ? value : undefined;
    } catch (error) {
      if (revision === this.revision)
        this.fail(error instanceof Error ? error : new Error(String(error)));
      return undefined;
    }
  }

  private call<Value>(
    revision: number,
    work: (service: Remote["service"]) => Promise<Value>,
  ): Promise<Value | undefined> {
    return this.guard(revision, () => {
      const { service } = (this.remote ??= this.start());
      return new Promise<Value | undefined>((resolve, reject) => {
        const abandon = (): void => resolve(undefined);
        if (this.openCalls.add(abandon).size === 1) this.events.onBusy?.(true);
        work(service)
          .finally(() => this.close(abandon))
          .then(resolve, reject);
      });
    });
  }

  private close(call: () => void): void {
    if (this.openCalls.delete(call) && this.openCalls.size === 0) this.events.onBusy?.(false);
  }

  private start(): Remote {
    const thread = this.startThread((error) => {
      if (this.remote?.thread === thread) this.fail(error);
    });
    return { thread, service: connect(thread, {}) };
  }

  private fail(error: Error): void {
    this.dispose();
    this.events.onFailure(error);
  }

  private endWorker(): void {
    this.remote?.thread.terminate();
    this.remote = undefined;
    for (const abandon of this.openCalls) {
      abandon();
      this.close(abandon);
    }
  }
}
