// A wait that times out does not say what was on screen instead, so a failed test keeps that.
import { tmpdir } from "node:os";
import { join } from "node:path";

export const openPages = new Set();

const TELLING_PARTS = {
  "Active tab": ".editor-group-container.active .tab.active",
  "Quick input": ".quick-input-widget:visible",
  Notifications: ".notification-list-item-message",
};

async function describeScreen(page, title) {
  const path = join(tmpdir(), "failed-tests", `${title.replace(/\W+/g, "-").slice(0, 100)}.png`);
  await page.screenshot({ path });
  const lines = [`Screenshot: ${path}`];
  for (const [name, selector] of Object.entries(TELLING_PARTS))
    lines.push(`${name}: ${JSON.stringify(await page.locator(selector).allInnerTexts())}`);
  return lines.join("\n");
}

export const mochaHooks = {
  async afterEach() {
    if (!this.currentTest.isFailed()) return;
    const title = this.currentTest.fullTitle();
    for (const page of openPages)
      console.error(`Failed: ${title}\n${await describeScreen(page, title).catch(String)}`);
  },
};
