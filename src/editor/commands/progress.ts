import * as vscode from "vscode";
import type { Client } from "../../worker/client";
import { Dismissed } from "./messages";

/** VS Code shows three notifications in 0.8 s at most, so one that only flashes by can cost a result its place. */
const QUIET_MS = 1000;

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
