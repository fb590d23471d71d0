// Runs a person's program on one grid after another, each run in a copy of their project.
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import type { Program, Run, RunRequest } from "../program";
import { orProjectError, ProjectCopy, type Project } from "./project";
import { PROJECT_LIMIT_TEXT } from "./project-files";
import { runInShell } from "./run-in-shell";

const MOST_CORES = 8;
const BUILD_STEP =
  /^\s*(\w+=\S*\s+)*(g\+\+|gcc|c\+\+|cc|clang(\+\+)?|javac|kotlinc|rustc|ghc|make|(npx )?tsc|(go|cargo|zig|dotnet) build)\s/;

/** A folder for copies, and a way to remove it. It is removed at the latest when the process ends. */
export function temporaryFolder(): { path: string; remove: () => void } {
  const path = copying(() => realpathSync(mkdtempSync(join(tmpdir(), "energize-grid-"))));
  const remove = (): void => {
    process.off("exit", remove);
    // Windows holds on to a file for a moment after its reader has been ended.
    rmSync(path, { recursive: true, force: true, maxRetries: 5 });
  };
  process.once("exit", remove);
  return { path, remove };
}

export function copying<Result>(action: () => Result): Result {
  return orProjectError(`Cannot copy the project to the temporary folder ${tmpdir()}`, action);
}

/** Lends `use` the program, and leaves no file or process behind however that ends. */
export async function withProgram<Result>(
  project: Project,
  use: (program: Program) => Promise<Result>,
): Promise<Result> {
  const folder = temporaryFolder();
  const program = new CopiedProgram(project, folder.path);
  try {
    return await use(program);
  } finally {
    await program.close();
    folder.remove();
  }
}

interface Slot {
  readonly copy: ProjectCopy;
  /** Whether the whole command has succeeded here, and so has left a current build. */
  isBuilt: boolean;
}

class CopiedProgram implements Program {
  readonly cores = Math.min(availableParallelism(), MOST_CORES);
  readonly command: string;
  readonly hasBuildStep: boolean;
  readonly copyWarning?: string;
  private readonly withoutBuild: string;
  private readonly idle: Slot[] = [];
  private readonly running = new Set<Promise<Run>>();
  private copies = 0;
  private isClosed = false;

  constructor(
    private readonly project: Project,
    private readonly folder: string,
  ) {
    this.command = project.setup.command;
    const steps = this.command.split("&&");
    this.withoutBuild = steps
      .filter((step, index) => index === steps.length - 1 || !BUILD_STEP.test(step))
      .join("&&");
    this.hasBuildStep = this.withoutBuild !== this.command;
    if (project.isPartial) {
      this.copyWarning = `The project has more than ${PROJECT_LIMIT_TEXT}, so only the files near the solver were copied.`;
    }
  }

  run(request: RunRequest): Promise<Run> {
    const run = this.runInIdleCopy(request).finally(() => this.running.delete(run));
    this.running.add(run);
    return run;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.allSettled(this.running);
  }

  private async runInIdleCopy({ grid, form, skipBuild, shouldStop }: RunRequest): Promise<Run> {
    const isFirst = this.idle.length === 0;
    const slot = this.idle.pop() ?? { copy: this.newCopy(), isBuilt: false };
    const { copy } = slot;
    const skippedBuild = skipBuild === true && slot.isBuilt;
    const mayBuild = isFirst || (this.hasBuildStep && !skippedBuild);
    copying(() => copy.placeGrid(grid, form));

    const command = copy.commandFor(skippedBuild ? this.withoutBuild : this.command);
    const run = await runInShell(command, (state) => this.isClosed || shouldStop(state, mayBuild));
    slot.isBuilt ||= run.ending === "finished";
    this.idle.push(slot);
    return { ...run, stderr: copy.withOwnPaths(run.stderr), skippedBuild };
  }

  private newCopy(): ProjectCopy {
    return copying(() => new ProjectCopy(this.project, join(this.folder, String(++this.copies))));
  }
}
