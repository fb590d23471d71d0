// Tests a solver for the editor, in a process of its own: the editor never waits for it, and it
// still ends the solver and removes its copies if the editor is killed.
import type { PartReport } from "../report";
import { testSolver } from "../test-solver";
import { type Progress } from "../progress";
import { openProject, ProjectError, type SolverSetup } from "./project";
import { withProgram } from "./with-program";
import type { TestOptions } from "../options";

export interface TestRequest {
  readonly setup: SolverSetup;
  readonly options: Omit<TestOptions, "signal" | "onProgress">;
}

export type ToTest = TestRequest | "cancel";
export type FromTest =
  | { readonly progress: Progress }
  | { readonly reports: PartReport[] }
  | { readonly refusal: string };

const cancellation = new AbortController();

function send(message: FromTest, then?: () => void): void {
  if (process.connected) process.send?.(message, undefined, undefined, then);
}

async function test({ setup, options: given }: TestRequest): Promise<FromTest> {
  try {
    const project = openProject(setup);
    const { kind, grid } = project.input.block;
    const onProgress = (progress: Progress): void => send({ progress });
    const options = { ...given, signal: cancellation.signal, onProgress };
    return {
      reports: await withProgram(project, (program) => testSolver(kind, grid, program, options)),
    };
  } catch (error) {
    if (error instanceof ProjectError) return { refusal: error.message };
    throw error;
  }
}

for (const event of ["disconnect", "SIGINT", "SIGTERM", "SIGHUP"])
  process.on(event, () => cancellation.abort());
process.on("message", (message: ToTest) => {
  if (message === "cancel") cancellation.abort();
  else void test(message).then((result) => send(result, () => process.exit()));
});
