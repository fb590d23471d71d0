// Long jobs, each in a worker of its own so that the editor's answers need not wait for it.
import * as vscode from "vscode";
import type { DebuggingAnalysis } from "../../analysis/debugging-analysis";
import type { Arguments, Client, Reply } from "../../worker/client";
import { Outdated } from "../../worker/outdated";
import type { EditorGrid } from "../documents";
import { Dismissed } from "./messages";

/** VS Code shows three notifications in 0.8 s at most, so one that only flashes by can cost a result its place. */
const QUIET_MS = 1000;

/** Asks about the text that `grid` is in, with progress and Cancel. An edit ends the job. */
export async function askInBackground<Name extends keyof DebuggingAnalysis>(
  title: string,
  grid: EditorGrid,
  name: Name,
  ...args: Arguments<DebuggingAnalysis[Name]>
): Promise<Reply<DebuggingAnalysis[Name]>> {
  if (grid.version.aborted) throw new Outdated();
  const client = grid.document.analysis.fork();
  const end = (): void => client.close();
  grid.version.addEventListener("abort", end);
  return untilDone(title, client, client.ask(grid.version, name, ...args)).finally(() =>
    grid.version.removeEventListener("abort", end),
  );
}

/**
 * Waits for a reply from `client`, and then closes it. There is a spinner in the status bar at
 * first and, for a job that takes longer, a notification with Cancel.
 */
export async function untilDone<Result>(
  title: string,
  client: Pick<Client<object>, "close">,
  reply: Promise<Result>,
): Promise<Result> {
  const { Window, Notification } = vscode.ProgressLocation;
  const done = reply.finally(() => client.close());
  const timeUp = new Promise<boolean>((resolve) => setTimeout(resolve, QUIET_MS, false));
  const isQuick = await vscode.window.withProgress({ title, location: Window }, () =>
    Promise.race([done.then(() => true), timeUp]),
  );
  if (isQuick) return done;
  return vscode.window.withProgress(
    { title, location: Notification, cancellable: true },
    (_, token) => {
      token.onCancellationRequested(() => client.close(new Dismissed()));
      return done;
    },
  );
}
