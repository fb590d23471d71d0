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
  // An afterEach hook would come too late, when the suite's own has closed every editor.
  beforeEach() {
    const test = this.currentTest;
    const [{ fn }, [page]] = [test, openPages];
    if (!page) return;
    test.fn = async function () {
      try {
        await fn.call(this);
      } catch (error) {
        const screen = await describeScreen(page, test.fullTitle()).catch(String);
        console.error(`Failed: ${test.fullTitle()}\n${screen}`);
        throw error;
      }
    };
  },
};
