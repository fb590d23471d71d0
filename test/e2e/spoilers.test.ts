import assert from "node:assert/strict";
import { fixtureText } from "../support/fixtures";
import { pointAt } from "../support/vscode/painted";
import { openWorkbench } from "../support/vscode/workbench";

describe("with automatic solving off", () => {
  let workbench;
  before(
    async () =>
      (workbench = await openWorkbench({ settings: { "energizeGrid.solveAutomatically": false } })),
  );
  after(() => workbench?.close());

  it("shows no answer until a command, and none again after Clear Highlights", async () => {
    const editor = workbench.editor();
    await workbench.open("day16.grid", fixtureText("cases", "beam-example.txt"));
    await editor.locator(".codelens-decoration", { hasText: /Solve\spart\s1/ }).waitFor();
    await workbench.expectStatus(undefined);
    await workbench.run("Show or Focus Hover");
    assert.equal(await workbench.hover.locator("visible=true").count(), 0);

    await workbench.run("Grid: Show Best Entry");
    await workbench.expectStatus("Beam 46 / 51");
    await editor.locator(".codelens-decoration", { hasText: /Part\s1:\s46/ }).waitFor();
    await pointAt(editor, 3, 2);
    await workbench.expectHover(/Energized/);

    await workbench.run("Grid: Clear Highlights");
    await workbench.expectStatus(undefined);
  });
});
