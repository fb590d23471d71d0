// What the host does when the person uses a control in the panel.
import * as vscode from "vscode";
import { sameView } from "../../model/choices";
import type { Request } from "../../webview/protocol";
import { confirm, OPEN_SAMPLE } from "../commands/messages";
import type { GridDocument } from "../grid-document";
import { goToSpan, revealRun } from "../editors";
import { saveFile } from "./save-file";

export async function fulfil(
  request: Request,
  document: GridDocument | undefined,
): Promise<unknown> {
  const [grid, problem] = [document?.grid.value, document?.problem.value];
  switch (request.type) {
    case "choose": {
      const { gridId, view, moment } = request;
      if (!grid || grid.choices?.id !== gridId) return;
      const isNewPin = view.probe && !sameView(view, grid.state.view);
      grid.show({ view, moment });
      if (isNewPin) revealRun(grid);
      return;
    }
    case "show-answers":
      return grid?.show({ revealed: true });
    case "dismiss-comparison":
      return grid?.choose({ comparison: null });
    case "comparison-action": {
      const action = grid?.state.comparison?.action;
      return action && vscode.commands.executeCommand(action.command);
    }
    case "reveal-tile": {
      const { point } = request;
      if (!grid || point.x >= grid.width || point.y >= grid.height) return;
      return goToSpan(grid.document, await grid.ask("spanOf", point));
    }
    case "reveal-problem":
      return document && problem && goToSpan(document, problem.span);
    case "open-sample":
      return OPEN_SAMPLE.run();
    case "copy":
      await vscode.env.clipboard.writeText(request.text);
      confirm(`Copied ${request.what}`);
      return;
    case "save-picture":
      return savePicture(request);
  }
}

function savePicture({
  format,
  bytes,
  source,
}: Extract<Request, { type: "save-picture" }>): Promise<void> {
  const uri = vscode.Uri.parse(source);
  const beside = uri.with({ path: `${uri.path.replace(/\.[^./]*$/, "")}.${format}` });
  const filters = { [`${format.toUpperCase()} image`]: [format] };
  return saveFile(format === "gif" ? "animation" : "picture", beside, bytes, filters);
}
