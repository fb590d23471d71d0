// Runs a person's program on one grid after another, each run in a copy of their project.
import { availableParallelism } from "node:os";
import { join } from "node:path";
import type { Program, Run, RunRequest } from "../program";
import { ChangeGuard } from "./change-guard";
import { sentenceOnLacking } from "./named-files";
import type { Project } from "./project";
import { ProjectCopy } from "./project-copy";
import { PROJECT_LIMIT_TEXT } from "./project-files";
import { runInShell } from "./run-in-shell";
import { copying, removeFolder, temporaryFolder } from "./temporary-folder";

const MOST_CORES = 8;
const BUILD_STEP =
  /^\s*(\w+=\S*\s+)*(g\+\+|gcc|c\+\+|cc|clang(\+\+)?|javac|kotlinc|rustc|ghc|make|(npx )?tsc|(go|cargo|zig|dotnet) build)\s/;

/**
 * Lends `use` the program, and leaves no file or process behind however that ends. The caller may
 * keep adding to `saved` the real paths of the files that the person saves.
 */
export async function withProgram<Result>(
  project: Project,
  use: (program: Program) => Promise<Result>,
  saved: ReadonlySet<string> = new Set(),
): Promise<Result> {
  const folder = await temporaryFolder();
  const program = new CopiedProgram(project, folder, saved);
  try {
    return await use(program);
  } finally {
    await program.close();
    await removeFolder(folder);
  }
}

interface Slot {
  readonly copy: ProjectCopy;
  /** Whether the whole command has succeeded here, and so has left a current build. */
  isBuilt: boolean;
}

class CopiedProgram implements Program {
  readonly cores = Math.min(availableParallelism(), MOST_CORES);
  readonly hasBuildStep: boolean;
  private readonly command: string;
  private readonly withoutBuild: string;
  private readonly guard: ChangeGuard;
  private readonly idle: Slot[] = [];
  private readonly running = new Set<Promise<Run>>();
  private latest?: { readonly copy: ProjectCopy; readonly run: Run };
  private copies = 0;
  private isClosed = false;

  constructor(
    private readonly project: Project,
    private readonly folder: string,
    saved: ReadonlySet<string>,
  ) {
    this.command = project.setup.command;
    const steps = this.command.split("&&");
    this.withoutBuild = steps
      .filter((step, index) => index === steps.length - 1 || !BUILD_STEP.test(step))
      .join("&&");
    this.hasBuildStep = this.withoutBuild !== this.command;
    this.guard = new ChangeGuard(project, saved, (request) => this.runInCopy(request));
  }

  get copyWarning(): string | undefined {
    const { project, latest } = this;
    if (project.isPartial)
      return `The project has more than ${PROJECT_LIMIT_TEXT}, so only the files near the solver were copied.`;
    if (!latest) return undefined;
    const { copy, run } = latest;
    return sentenceOnLacking(project, `${run.stdout}\n${run.stderr}`, (path) => copy.has(path));
  }

  get changeWarning(): string | undefined {
    return this.guard.warning;
  }

  run(request: RunRequest): Promise<Run> {
    const run = this.guard.run(request).finally(() => this.running.delete(run));
    this.running.add(run);
    return run;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.allSettled(this.running);
  }

  private async runInCopy(request: RunRequest): Promise<Run> {
    const { grid, form, skipBuild, inFreshCopy, shouldStop } = request;
    const used = this.idle.pop();
    if (used && inFreshCopy) await removeFolder(used.copy.folder);
    const slot = used && !inFreshCopy ? used : { copy: this.newCopy(), isBuilt: false };
    const { copy } = slot;
    const skippedBuild = skipBuild === true && slot.isBuilt;
    const mayBuild = slot !== used || (this.hasBuildStep && !skippedBuild);
    copying(() => copy.placeGrid(grid, form));

    const command = copy.commandFor(skippedBuild ? this.withoutBuild : this.command);
    const ran = await runInShell(
      command,
      (state) => this.isClosed || shouldStop(state, mayBuild),
      (text) => copy.withOwnPaths(text),
    );
    const run = { ...ran, stderr: copy.withOwnPaths(ran.stderr), skippedBuild };
    slot.isBuilt ||= run.ending === "finished";
    this.idle.push(slot);
    this.latest = { copy, run };
    return run;
  }

  private newCopy(): ProjectCopy {
    return copying(() => new ProjectCopy(this.project, join(this.folder, String(++this.copies))));
  }
}
