import assert from "node:assert/strict";
import { eventually } from "../support/eventually";
import { fixtureText } from "../support/fixtures";
import { PanelDriver } from "../support/vscode/panel";
import { openWorkbench } from "../support/vscode/workbench";

describe("the walkthrough", () => {
  let workbench;
  before(
    async () => (workbench = await openWorkbench({ viewport: { width: 1900, height: 1000 } })),
  );
  after(() => workbench?.close());
  afterEach(() => workbench.reset());

  async function openWalkthrough() {
    await workbench.run("Welcome: Open Walkthrough...");
    await workbench.pick("Solve, explore and debug");
    await workbench.page.locator(".getting-started-step.expanded").waitFor();
  }

  /** Opens a step, checks that its picture loads, and presses its one button. */
  async function take(id) {
    const step = workbench.page.locator(`.getting-started-step[data-step-id$="#${id}"]`);
    await eventually(async () => {
      if ((await step.getAttribute("aria-expanded")) !== "true")
        await step.locator(".step-title").click();
      assert.ok(
        await workbench.page
          .locator(".getting-started-media img")
          .evaluate((image) => image.naturalWidth > 0),
      );
      // A click that times out may still land, and a second one would run the command twice.
      await step.locator(".monaco-button").click({ timeout: 10_000 });
    });
  }

  const activeTabs = () => workbench.page.locator(".tab.active").allInnerTexts();

  it("ticks its first step for a grid that was open before it", async () => {
    await workbench.open("input.txt", fixtureText("cases", "beam-example.txt"));
    await workbench.expectStatus("Beam 46 / 51");
    await openWalkthrough();
    await workbench.page.locator('.complete[data-done-step-id$="#open"]').waitFor();
  });

  it("leads to the sample solver, and to the name of its bug", async () => {
    await openWalkthrough();
    await take("test");
    await workbench.expectNotification(/gets its input wrong/);
    await workbench.page.getByRole("button", { name: "Test My Solver", exact: true }).click();
    await workbench.answer("Turn off any automatic submitting", "node day06.js");
    await workbench.expectNotification(/Part 2: Your solver gives 108 .*too high\. Turn/);
    await workbench.page.locator(".tab", { hasText: "failing-part2.grid" }).waitFor();
  });

  it("leads from a sample to a named mistake, and stays in view beside the grid and the panel", async () => {
    await openWalkthrough();
    await take("open");
    await workbench.expectStatus("Beam 46 / 51");
    await take("energize");
    await workbench.panel
      .getByText(/energizes 46 tiles/)
      .first()
      .waitFor();
    assert.match(
      (await activeTabs()).join("|"),
      /(Walkthrough|Welcome).*\|.*Untitled.*\|Energize Grid/s,
    );

    await take("guard");
    await workbench.panel
      .getByText(/visits 41 tiles/)
      .first()
      .waitFor();
    await take("check");
    await workbench.pick("Part 2");
    await workbench.answer("What does your program give", "7");
    await workbench.expectNotification(/1 known mistake/);

    // The cursor goes to the wrong tile, though its editor does not have the focus.
    await workbench.page.getByRole("button", { name: "Show Wrong Tiles", exact: true }).click();
    const panel = new PanelDriver(workbench);
    panel.size = { width: 10, height: 10 };
    await panel.expectTiles("extra", [76]);
    await workbench.page.locator(".tab.active", { hasText: "Untitled" }).click();
    await workbench.page
      .locator('[id="status.editor.selection"]', { hasText: "Ln 8, Col 7" })
      .waitFor();
  });

  it("is not covered by a sample when it has taken the focus back from the group beside it", async () => {
    await openWalkthrough();
    await workbench.run("View: New Editor Group to the Right");
    await workbench.page.locator(".tab", { hasText: /Walkthrough|Welcome/ }).click();
    await workbench.run("Grid: Open Sample");
    await workbench.pick("Beam example");
    await workbench.expectStatus("Beam 46 / 51");
    assert.match((await activeTabs()).join("|"), /(Walkthrough|Welcome).*\|.*Untitled/s);
  });
});
