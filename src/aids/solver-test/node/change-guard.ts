// Stops a test whose runs reach the person's own files in spite of the copy. No system tells who
// wrote a file, so that is found by trial: it changes with each run, and not while none is going on.
import { lstatSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import type { Run, RunRequest } from "../program";
import { entriesOf } from "./paths";
import { ProjectError, type Project } from "./project";

const TRIAL = ["run", "run", "pause", "run"] as const;
const SHORTEST_PAUSE_MS = 1000;
/** A large project is looked at less often, so that looking takes a tenth of the time at most. */
const TIME_PER_LOOK = 10;

export class ChangeGuard {
  private stamps: Map<string, string>;
  /** Files, and folders that gain or lose files, that something other than the runs changes. */
  private readonly changedByOthers = new Set<string>();
  /** A cache is written by the first run alone, so no trial shows who changed these. */
  private changedAtFirst?: Set<string>;
  private readonly running = new Set<Promise<Run>>();
  /** Runs wait for this. Once it has rejected, every later run does. */
  private checking = Promise.resolve();
  private nextLook = 0;
  private isPausing = false;
  private repeatable?: RunRequest;

  constructor(
    private readonly project: Project,
    private readonly saved: ReadonlySet<string>,
    private readonly start: (request: RunRequest) => Promise<Run>,
  ) {
    this.stamps = stampsOf(project);
  }

  get warning(): string | undefined {
    const file = [...(this.changedAtFirst ?? [])].find((path) => !this.saved.has(path));
    return (
      file &&
      `Your own ${file} changed during the first run. If your solver wrote it, by an absolute path, it may now hold a result for another grid.`
    );
  }

  /** Rejects with a ProjectError that names the file, if runs change one. */
  async run(request: RunRequest): Promise<Run> {
    await this.checking;
    const pause = new AbortController();
    const running = this.start({
      ...request,
      shouldStop: (...state) => {
        if (this.isPausing) pause.abort();
        return this.isPausing || request.shouldStop(...state);
      },
    });
    this.running.add(running);
    const run = await running.finally(() => this.running.delete(running));
    if (pause.signal.aborted) return this.run(request);

    const isShort =
      run.ending === "finished" && request.grid && request.grid !== this.project.input.block.grid;
    const limitMs = 2 * run.ms + SHORTEST_PAUSE_MS;
    const again: RunRequest = { ...request, shouldStop: ({ ms }) => ms > limitMs };
    const repeatable = (this.repeatable = isShort ? again : (this.repeatable ?? again));
    await (this.checking = this.checking.then(() => this.check(repeatable)));
    return run;
  }

  private async check(request: RunRequest): Promise<void> {
    if (performance.now() < this.nextLook) return;
    const suspects = this.changes();
    this.changedAtFirst ??= new Set(suspects.values());
    let runsMs = 0;
    for (const step of TRIAL) {
      if (suspects.size === 0) return;
      if (step === "run") runsMs += (await this.start(request)).ms;
      else await this.pause(Math.max(runsMs, SHORTEST_PAUSE_MS));
      const changed = this.changes();
      for (const path of suspects.keys()) {
        if (changed.has(path) === (step === "run") && !this.saved.has(path)) continue;
        suspects.delete(path);
        this.changedByOthers.add(path);
        if (step === "pause") this.changedAtFirst.delete(path);
      }
    }
    for (const file of suspects.values()) {
      throw new ProjectError(
        `The test was stopped: each run of your solver changes ${file}, which is your own file and not the copy's. It may now hold a result for another grid. Look for an absolute path in your code or its settings.`,
      );
    }
  }

  /** The runs under way are stopped for it, and start again afterwards. */
  private async pause(ms: number): Promise<void> {
    this.isPausing = true;
    await Promise.allSettled(this.running);
    this.isPausing = false;
    this.changes();
    await delay(ms);
  }

  /** Since the last look: each changed file by its path, and one that came or went by its folder's too. */
  private changes(): Map<string, string> {
    const started = performance.now();
    const [before, now] = [this.stamps, stampsOf(this.project)];
    this.stamps = now;
    this.nextLook = started + TIME_PER_LOOK * (performance.now() - started);
    const changes = new Map<string, string>();
    for (const path of new Set([...before.keys(), ...now.keys()])) {
      if (before.get(path) === now.get(path) || this.saved.has(path)) continue;
      changes.set(path, path);
      if (before.has(path) !== now.has(path)) changes.set(dirname(path), path);
    }
    for (const path of this.changedByOthers) changes.delete(path);
    return changes;
  }
}

/** Of the files that were copied, and of all that lies directly in the project's folders, copied or not. */
function stampsOf(project: Project): Map<string, string> {
  const paths = project.files.flatMap(({ kind, path }) => {
    const isSearched = (kind === "folder" || kind === "left out") && project.holds(path);
    return isSearched ? entriesOf(path) : kind === "file" ? path : [];
  });
  return new Map([...new Set(paths)].map((path) => [path, stampOf(path)]));
}

function stampOf(path: string): string {
  try {
    const stats = lstatSync(path);
    return stats.isDirectory() ? "folder" : `${stats.mtimeMs} ${stats.size}`;
  } catch {
    return "unknown";
  }
}
