// Asks the Python extension for the selected interpreter, which a child of the editor does not find on its PATH.
import { dirname } from "node:path";
import * as vscode from "vscode";
import { IS_WINDOWS } from "../../../aids/solver-test/node/command-line";

/** The part of the Python extension's interface that is used here. */
interface PythonApi {
  readonly environments: {
    getActiveEnvironmentPath(resource: vscode.Uri): unknown;
    resolveEnvironment(
      path: unknown,
    ): Promise<{ executable: { uri?: vscode.Uri }; environment?: object } | undefined>;
  };
}

/** `environment` is the folder of its programs, where it belongs to a virtual environment. */
export async function selectedPython(
  solver: string,
): Promise<{ command: string; environment?: string }> {
  const extension = vscode.extensions.getExtension<PythonApi>("ms-python.python");
  const environments = solver.endsWith(".py")
    ? (await extension?.activate())?.environments
    : undefined;
  const selected = environments?.getActiveEnvironmentPath(vscode.Uri.file(solver));
  const resolved = await environments?.resolveEnvironment(selected);
  const command = resolved?.executable.uri?.fsPath ?? (IS_WINDOWS ? "python" : "python3");
  return { command, environment: resolved?.environment && dirname(command) };
}
