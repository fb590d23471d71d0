import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fixtureText, ROOT, toRows } from "../support/fixtures";
import { fireBeam } from "../support/simulation";
import { expectPainted, placesOf, pointAt } from "../support/vscode/painted";
import { openWorkbench } from "../support/vscode/workbench";

const VSIX = join(ROOT, "energize-grid.vsix");
const TEXT = fixtureText("cases", "beam-example.txt");

describe("the packaged extension", () => {
  let packaging, workbench;
  before(async () => {
    packaging = spawnSync("npm run package", { cwd: ROOT, shell: true, encoding: "utf8" });
    assert.equal(packaging.status, 0, packaging.stderr);
    workbench = await openWorkbench({ vsix: VSIX, restricted: true });
  });
  after(() => workbench?.close());

  it("is small, and packages without a warning", () => {
    assert.ok(statSync(VSIX).size < 1_000_000);
    assert.doesNotMatch(packaging.stdout + packaging.stderr, /WARNING/);
  });

  it("ships the licences of its libraries and its icons", () => {
    assert.match(packaging.stdout, /third-party-licenses/);
    const licences = readFileSync(join(ROOT, "dist", "third-party-licenses.txt"), "utf8");
    for (const name of ["preact", "gifenc", "@vscode/codicons"])
      assert.match(licences, new RegExp(`^${name} \\d`, "m"));
  });

  it("shows the status bar, highlights, hover and panel in Restricted Mode", async () => {
    await workbench.page.locator(".statusbar-item", { hasText: "Restricted Mode" }).waitFor();
    await workbench.open("input", TEXT);
    await workbench.expectStatus("Beam 46 / 51");
    await workbench.page
      .locator(".editor-actions")
      .getByRole("button", { name: "Energize Grid" })
      .click();
    await workbench.panel.getByText("51", { exact: true }).first().waitFor();
    await expectPainted(
      workbench.editor(),
      "beamTile",
      placesOf(fireBeam(toRows(TEXT)).keys(), 10),
    );
    await pointAt(workbench.editor(), 1, 4);
    await workbench.expectHover(/energizes 51 tiles/);
  });

  it("has a details page with no picture or link that would be dead", () => {
    const page = readFileSync(join(ROOT, "dist", "README.md"), "utf8");
    assert.match(packaging.stdout, /readme\.md/i);
    assert.match(page, /Test My Solver/);
    assert.doesNotMatch(page, /!\[|<img|\]\((?!https:)|npm ci/);
  });

  it("solves a large grid in its worker", async () => {
    await workbench.open("large", `${".".repeat(400)}\n`.repeat(299) + `^${".".repeat(398)}#\n`);
    await workbench.run("Grid: Trace Guard Path");
    await workbench.expectStatus("Guard 300 / 0");
  });

  it("runs no solver until the workspace is trusted", async () => {
    await workbench.open("input");
    await workbench.run("Grid: Test My Solver");
    await workbench.expectNotification(/trusted workspace/);
  });
});
