import assert from "node:assert/strict";
import { eventually } from "../support/eventually";
import { fixtureText } from "../support/fixtures";
import { PanelDriver } from "../support/vscode/panel";
import { acceptCommand } from "../support/vscode/solver-test";
import { openWorkbench } from "../support/vscode/workbench";

describe("the walkthrough @long", () => {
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

  const ticked = (id) => workbench.page.locator(`.complete[data-done-step-id$="#${id}"]`);
  const expectDone = (id) => ticked(id).waitFor();
  const activeTabs = () => workbench.page.locator(".tab.active").allTextContents();

  it("ticks its first step for a grid that was open before it", async () => {
    await workbench.open("input.txt", fixtureText("cases", "beam-example.txt"));
    await workbench.expectStatus("Beam 46 / 51");
    await openWalkthrough();
    await expectDone("open");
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

  // It comes last, since it ends with automatic solving off.
  it("leads from its first step to its last by its own buttons, and ticks each one that is done", async () => {
    const panel = new PanelDriver(workbench);
    await openWalkthrough();
    await take("open");
    await workbench.expectStatus("Beam 46 / 51");
    await expectDone("open");
    await take("energize");
    await panel.expectCaption(/energizes 46 tiles/);
    await expectDone("energize");
    assert.match(
      (await activeTabs()).join("|"),
      /(Walkthrough|Welcome).*\|.*Untitled.*\|Energize Grid/s,
    );

    await take("guard");
    await panel.expectCaption(/visits 41 tiles/);
    await expectDone("guard");

    await take("check");
    await workbench.pick("Part 2");
    assert.equal(await ticked("check").count(), 0);
    await workbench.answer("What does your program give", "7");
    await panel.expectText(".card-text", /1 known mistake/);
    await panel.frame.getByText(/The mistake counts this obstruction 2 times\./).waitFor();
    await expectDone("check");

    await take("test");
    await workbench.page.getByRole("button", { name: "Test My Solver", exact: true }).click();
    await acceptCommand(workbench);
    await panel.expectText(".card-text", /gives 108 .*too high\..*Turn and step/);
    await panel.frame.getByText(/leaves.*The mistake counts this obstruction\./).waitFor();
    await panel.button("Run Again").waitFor();
    assert.deepEqual(await activeTabs(), ["day06.js", "Energize Grid"]);
    await workbench.page.locator(".tab", { hasText: /Walkthrough|Welcome/ }).click();
    await expectDone("test");

    await take("spoilers");
    await workbench.page
      .locator(".settings-editor")
      .getByRole("checkbox", { name: /solveAutomatically/ })
      .click();
    await workbench.page.locator(".tab", { hasText: /Walkthrough|Welcome/ }).click();
    await expectDone("spoilers");
  });
});
