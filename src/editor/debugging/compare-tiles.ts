import * as vscode from "vscode";
import type { CompareRequest, Compared } from "../../debugging/compare";
import { describeConvention } from "../../debugging/conventions";
import { counted } from "../../grid/wording";
import { inBackground, readInto } from "../commands/background";
import { notify, picked, Refusal, type Remedy } from "../commands/refusal";
import type { Services } from "../commands/services";
import { assertUnchanged, findSubject, partItems, showComparison, type Subject } from "./subject";

const TITLE = "Compare My Tiles";
const LARGEST_FILE_MIB = 64;

export async function compareMyTiles(services: Services): Promise<void> {
  const subject = await findSubject(services);
  const { part } = await picked(
    vscode.window.showQuickPick(partItems(subject), { title: `${TITLE} (1/2)` }),
  );
  const sources = [
    { label: "$(clippy) From the clipboard", read: () => vscode.env.clipboard.readText() },
    { label: "$(file) From a file", read: readChosenFile },
  ];
  const placeHolder = "A printed grid with marks, or a list of coordinates";
  const { read } = await picked(
    vscode.window.showQuickPick(sources, { title: `${TITLE} (2/2)`, placeHolder }),
  );
  await compare(services, subject, { part, text: await read() });
}

async function readChosenFile(): Promise<string> {
  const [uri] = await picked(
    vscode.window.showOpenDialog({ title: "Your program's output", openLabel: "Compare" }),
  );
  if ((await vscode.workspace.fs.stat(uri)).size > LARGEST_FILE_MIB * 2 ** 20) {
    throw new Refusal(`That file is over ${LARGEST_FILE_MIB} MiB. Print each tile once.`);
  }
  return vscode.workspace.decode(await vscode.workspace.fs.readFile(uri), { uri });
}

async function compare(
  services: Services,
  subject: Subject,
  request: CompareRequest,
): Promise<void> {
  assertUnchanged(subject);
  const result = await inBackground(services.host.startThread, "Comparing tiles", (analyst) =>
    readInto(analyst, subject.document)("compare", subject.grid.block, request),
  );
  if (result.status === "not compared") throw new Refusal(result.message);

  const changeReading: Remedy = {
    title: "Change Reading",
    run: async () => {
      const items = result.alternatives.map(({ convention, differences }) => ({
        convention,
        label: describeConvention(convention),
        description: counted(differences, "difference"),
      }));
      const { convention } = await picked(
        vscode.window.showQuickPick(items, { title: "Read the coordinates as" }),
      );
      await compare(services, subject, { ...request, convention });
    },
  };
  await showFinding(
    services,
    subject,
    result,
    0,
    result.alternatives.length > 0 ? [changeReading] : [],
  );
}

/** Goes to one finding, replays it where it has a probe, and offers the next. */
async function showFinding(
  services: Services,
  subject: Subject,
  result: Compared,
  index: number,
  remedies: Remedy[],
): Promise<void> {
  const { summary, missing, extra, view, findings } = result;
  const finding = findings.at(index);
  await showComparison(services, subject, {
    view: { ...view, probe: finding?.probe ?? view.probe },
    comparison: { summary, missing, extra },
    tile: finding?.tile,
  });
  const next = {
    title: "Next Difference",
    run: () => showFinding(services, subject, result, index + 1, remedies),
  };
  const message = finding ? `${summary} ${finding.sentence}` : summary;
  notify("information", message, ...(index + 1 < findings.length ? [next] : []), ...remedies);
}
