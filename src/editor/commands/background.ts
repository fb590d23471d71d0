import { Analyst, type Ask } from "../../worker/analyst";
import type { StartThread } from "../../worker/thread";
import type { GridDocument } from "../grid-document";
import { piecesOf } from "../text";
import { showProgress, type Job } from "./progress";
import { notify, picked } from "./refusal";

/** Does `work` in a worker of its own. Unless the job replaces it, Cancel ends that worker. */
export function inBackground<Result>(
  startThread: StartThread,
  title: string,
  work: (analyst: Analyst, job: Job) => Promise<Result | undefined>,
): Promise<Result> {
  const analyst = new Analyst(startThread, {
    onFailure: ({ message }) => notify("warning", `${title} failed: ${message}`),
  });
  const job: Job = { onCancel: () => analyst.dispose() };
  const done = work(analyst, job).finally(() => analyst.dispose());
  return picked(showProgress(title, job, done));
}

/** Gives `analyst` the document's text as it stands now. */
export function readInto(analyst: Analyst, { text, choices }: GridDocument): Ask {
  return analyst.analyseInWorker([...piecesOf(text, choices.lines)], {
    backslashes: choices.backslashes,
  });
}
