// One version of one grid, and all that is worked out from it. An edit makes a new session,
// so nothing here can outlive the tiles that it describes.
import { batch, computed, signal, type ReadonlySignal } from "@preact/signals";
import { Explorer, type Overview } from "../../analysis/explorer";
import type { Grid } from "../../grid/grid";
import type { ChecklistItem, Probe, Puzzle, Scene, View } from "../../puzzles/puzzle";
import { Client } from "../../worker/client";
import { follow, ignoreInterruption, delay } from "../../worker/outdated";
import { webThreads } from "../../worker/web-thread";
import type { Card } from "../card";

/** Up to here, any question is answered within a frame or so. */
const MOST_TILES_HERE = 256 * 256;
/** On a large grid, a pointer that is only passing by starts no work. */
const POINTER_REST_MS = 150;

const startThread = webThreads(async () => {
  const response = await fetch(document.body.dataset.worker ?? "");
  return new Uint8Array(await response.arrayBuffer());
});

interface Chosen {
  readonly view: ReadonlySignal<View>;
  readonly concealed: ReadonlySignal<boolean>;
  readonly card: ReadonlySignal<Card | undefined>;
}

/** What the pointer or the tile cursor asks about. */
export interface Pointing {
  readonly preview: ReadonlySignal<Probe | undefined>;
  readonly tileQuestion: ReadonlySignal<TileQuestion | undefined>;
}

/** A tile to describe, in the run and at the moment that the picture shows. */
export interface TileQuestion {
  readonly tile: number;
  readonly view: View;
  readonly moment?: number;
}

interface Description {
  /** The very object that was asked about. */
  readonly tileQuestion: TileQuestion;
  readonly sentences: readonly string[];
}

interface Query<Value> {
  /** The latest reply. It is undefined before the first, and while nothing is asked. */
  readonly result: ReadonlySignal<Value | undefined>;
  readonly busy: ReadonlySignal<boolean>;
}

export class Session {
  readonly overview: Query<Overview>;
  /** The scene of the chosen view. */
  readonly chosen: Query<Scene>;
  readonly previewed: Query<Scene>;
  readonly description: Query<Description>;
  readonly checklist: Query<ChecklistItem[]>;
  readonly failure = signal<string>();
  private readonly client: Client<Explorer>;
  private readonly stopQueries: (() => void)[] = [];

  readonly busy = computed(
    () =>
      this.client.inWorker &&
      [this.overview, this.chosen, this.previewed].some(({ busy }) => busy.value),
  );
  /** Whether the chosen scene is still that of an earlier view. */
  readonly outdated = computed(() => this.client.inWorker && this.chosen.busy.value);

  constructor(
    readonly puzzle: Puzzle,
    readonly grid: Grid,
    { view, concealed, card }: Chosen,
    { preview, tileQuestion }: Pointing,
  ) {
    const client = (this.client = new Client<Explorer>(
      grid.tiles.length <= MOST_TILES_HERE ? new Explorer() : startThread,
      ({ message }) => (this.failure.value = message),
    ));
    client.ask(undefined, "load", puzzle.id, grid).catch(ignoreInterruption);
    const rested = async (signal: AbortSignal): Promise<void> => {
      if (client.inWorker) await delay(signal, POINTER_REST_MS);
    };

    this.overview = this.query((signal) =>
      concealed.value ? undefined : client.ask(signal, "overview"),
    );
    this.chosen = this.query((signal) => client.ask(signal, "scene", view.value, concealed.value));
    this.previewed = this.query((signal) => {
      const [{ part }, probe] = [view.value, preview.value];
      return probe && rested(signal).then(() => client.ask(signal, "scene", { part, probe }));
    });
    this.checklist = this.query((signal) =>
      card.value?.reference === "checklist" && !concealed.value && !client.inWorker
        ? client.ask(signal, "checklist")
        : undefined,
    );
    this.description = this.query((signal) => {
      const asked = tileQuestion.value;
      if (!asked || asked.tile >= grid.tiles.length || concealed.value) return undefined;
      return rested(signal)
        .then(() => client.ask(signal, "describe", asked.tile, asked.view, asked.moment))
        .then((sentences) => ({ tileQuestion: asked, sentences }));
    });
  }

  dispose(): void {
    for (const stop of this.stopQueries) stop();
    this.client.close();
  }

  /** Asks again whenever a signal that `ask` reads changes. */
  private query<Value>(ask: (signal: AbortSignal) => Promise<Value> | undefined): Query<Value> {
    const [result, busy] = [signal<Value>(), signal(false)];
    const stop = follow(
      async (run) => {
        const reply = this.failure.value === undefined ? ask(run) : undefined;
        busy.value = reply !== undefined;
        return reply;
      },
      (reply) =>
        batch(() => {
          result.value = reply;
          busy.value = false;
        }),
    );
    this.stopQueries.push(stop);
    return { result, busy };
  }
}
