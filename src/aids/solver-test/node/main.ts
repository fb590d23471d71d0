// Lists, copies and tests for the editor, in a process of its own: the editor never waits for it,
// and it still ends the solver and removes its copies if the editor is killed.
import { once } from "node:events";
import { basename } from "node:path";
import { gridFromText } from "../../../grid/grid";
import type { TestOptions } from "../options";
import type { PartReport } from "../part-report";
import type { Progress } from "../progress";
import { testSolver } from "../test-solver";
import { entriesOf, isCommonFolder, isFolder, realPath } from "./paths";
import type { Command } from "./process-tree";
import { openProject, ProjectError, type SolverSetup } from "./project";
import { ProjectCopy } from "./project-copy";
import { listProject } from "./project-files";
import { copying, removeFolder, temporaryFolder } from "./temporary-folder";
import { withProgram } from "./with-program";

export interface TestRequest {
  readonly setup: SolverSetup;
  readonly options: Omit<TestOptions, "signal" | "onProgress">;
}

/** A copy with this grid in it, which follows the person's saves until it is cancelled. */
export interface CopyRequest {
  readonly setup: SolverSetup;
  readonly gridText: string;
}

/** The real paths of the files in a workspace's folder, or at least of those `near` a folder in it. */
export interface ListRequest {
  readonly folder: string;
  readonly near: string;
}

export interface CopyReply {
  readonly command: Command;
  /** Each folder of the project with its copy. */
  readonly roots: readonly (readonly [own: string, copy: string])[];
}

export type Request =
  | ({ readonly type: "test" } & TestRequest)
  | ({ readonly type: "copy" } & CopyRequest)
  | ({ readonly type: "list" } & ListRequest);
export type ToTest =
  Request | { readonly type: "saved"; readonly path: string } | { readonly type: "cancel" };
export type FromTest =
  | { readonly progress: Progress }
  | { readonly reports: PartReport[] }
  | CopyReply
  | { readonly paths: readonly string[] }
  | { readonly refusal: string };

const cancellation = new AbortController();
const cancelled = once(cancellation.signal, "abort");
let onSave: ((path: string) => unknown) | undefined;

function send(message: FromTest): Promise<unknown> {
  return new Promise((resolve) => process.send?.(message, undefined, undefined, resolve));
}

async function test({ setup, options: given }: TestRequest): Promise<void> {
  const saved = new Set<string>();
  onSave = (path) => saved.add(realPath(path));
  const project = openProject(setup);
  const { kind, grid } = project.input.block;
  const onProgress = (progress: Progress): void => void send({ progress });
  const options = { ...given, signal: cancellation.signal, onProgress };
  const reports = await withProgram(
    project,
    (program) => testSolver(kind, grid, program, options),
    saved,
  );
  await send({ reports });
}

async function keepCopy({ setup, gridText }: CopyRequest): Promise<void> {
  const folder = await temporaryFolder();
  function update(): CopyReply {
    const project = openProject(setup);
    const copy = copying(() => new ProjectCopy(project, folder));
    copying(() => copy.placeGrid(gridFromText(gridText)));
    const owns = [...project.roots, realPath(setup.projectFolder ?? setup.cwd)];
    return {
      command: copy.commandFor(setup.command),
      roots: owns.map((own) => [own, copy.pathOf(own)]),
    };
  }
  try {
    await send(update());
    onSave = () => orRefusal(update);
    await cancelled;
  } finally {
    await removeFolder(folder);
  }
}

async function list(request: ListRequest): Promise<void> {
  const folders = [request.folder, request.near].map(realPath);
  const { files } = listProject(folders, folders[1], []);
  const listed = files.filter(({ kind }) => kind === "file").map(({ path }) => path);
  const loose = [...new Set(folders)].filter(isCommonFolder).flatMap(entriesOf);
  await send({
    paths: [
      ...listed,
      ...loose.filter((path) => !basename(path).startsWith(".") && !isFolder(path)),
    ],
  });
}

async function orRefusal(work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof ProjectError)) throw error;
    await send({ refusal: error.message });
  }
}

function fulfil(request: Request): Promise<void> {
  switch (request.type) {
    case "test":
      return test(request);
    case "copy":
      return keepCopy(request);
    case "list":
      return list(request);
  }
}

for (const event of ["disconnect", "SIGINT", "SIGTERM", "SIGHUP"])
  process.on(event, () => cancellation.abort());
process.on("message", (message: ToTest) => {
  if (message.type === "cancel") cancellation.abort();
  else if (message.type === "saved") onSave?.(message.path);
  else void orRefusal(() => fulfil(message)).then(() => process.exit());
});
