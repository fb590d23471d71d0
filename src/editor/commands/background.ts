import * as vscode from "vscode";
import { Analyst, type Ask } from "../../worker/analyst";
import type { StartThread } from "../../worker/thread";
import type { GridDocument } from "../grid-document";
import { piecesOf } from "../text";
import { notify, picked } from "./refusal";

export interface Job {
  readonly report: (message: string) => void;
  /** What Cancel does. Unless the job replaces it, that is to end the worker. */
  onCancel: () => void;
}

/** Does `work` in a worker of its own, behind a progress notification with a Cancel button. */
export function inBackground<Result>(
  startThread: StartThread,
  title: string,
  work: (analyst: Analyst, job: Job) => Promise<Result | undefined>,
): Promise<Result> {
  const analyst = new Analyst(startThread, {
    onFailure: ({ message }) => notify("warning", `${title} failed: ${message}`),
  });
  const options = { title, location: vscode.ProgressLocation.Notification, cancellable: true };
  return picked(
    vscode.window.withProgress(options, (progress, token) => {
      const job: Job = {
        report: (message) => progress.report({ message }),
        onCancel: () => analyst.dispose(),
      };
      token.onCancellationRequested(() => job.onCancel());
      return work(analyst, job).finally(() => analyst.dispose());
    }),
  );
}

/** Gives `analyst` the document's text as it stands now. */
export function readInto(analyst: Analyst, { text, choices }: GridDocument): Ask {
  return analyst.analyseInWorker([...piecesOf(text, choices.lines)], {
    backslashes: choices.backslashes,
  });
}
