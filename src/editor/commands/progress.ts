import * as vscode from "vscode";

/** VS Code shows three notifications in 0.8 s at most, so one that only flashes by can cost a result its place. */
const QUIET_MS = 1000;

export interface Job {
  onCancel: () => void;
  /** Present once there is a notification to report to. */
  report?: (message: string) => void;
}

/** A spinner in the status bar at first; for a job that takes longer, a notification with Cancel. */
export async function showProgress<Result>(
  title: string,
  job: Job,
  done: Promise<Result>,
): Promise<Result> {
  const { Window, Notification } = vscode.ProgressLocation;
  const isQuick = await vscode.window.withProgress({ title, location: Window }, () =>
    endsWithin(QUIET_MS, done),
  );
  if (isQuick) return done;
  return vscode.window.withProgress(
    { title, location: Notification, cancellable: true },
    (progress, token) => {
      job.report = (message) => progress.report({ message });
      token.onCancellationRequested(() => job.onCancel());
      return done;
    },
  );
}

function endsWithin(milliseconds: number, work: Promise<unknown>): Promise<boolean> {
  const timeUp = new Promise<boolean>((resolve) => setTimeout(resolve, milliseconds, false));
  return Promise.race([work.then(() => true), timeUp]);
}
