// Long jobs, each in a worker of its own so that the editor's answers need not wait for it.
import type { AidsAnalysis } from "../../aids/aids-analysis";
import type { Arguments, Reply } from "../../worker/client";
import { Outdated } from "../../worker/outdated";
import { untilDone } from "../commands/progress";
import type { EditorGrid } from "../grid-document";

/** Asks about the text that `grid` is in, with progress and Cancel. An edit ends the job. */
export async function askInBackground<Name extends keyof AidsAnalysis>(
  title: string,
  grid: EditorGrid,
  name: Name,
  ...args: Arguments<AidsAnalysis[Name]>
): Promise<Reply<AidsAnalysis[Name]>> {
  if (grid.version.aborted) throw new Outdated();
  const client = grid.document.analysis.fork<AidsAnalysis>();
  const end = (): void => client.close();
  grid.version.addEventListener("abort", end);
  return untilDone(title, client, client.ask(grid.version, name, ...args)).finally(() =>
    grid.version.removeEventListener("abort", end),
  );
}
