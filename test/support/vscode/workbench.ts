// Drives a real VS Code as a person would, and reads what it shows.
import assert from "node:assert/strict";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { eventually } from "../eventually";
import { copyExtension } from "./extension-copy";
import { startSession } from "./session";

const TIMEOUT_MS = 45_000;
const PALETTE_MS = 5000;

/** Plain editors, and no prompt that a test would have to click away. */
const TEST_SETTINGS = {
  "editor.minimap.enabled": false,
  "editor.hover.delay": 50,
  "editor.stickyScroll.enabled": false,
  "editor.accessibilitySupport": "off",
  "files.autoSave": "off",
  "git.enabled": false,
  "typescript.disableAutomaticTypeAcquisition": true,
  // The full server would spend seconds on each solver that is opened.
  "typescript.tsserver.useSyntaxServer": "always",
  // When its group closes, the panel takes the focus a moment later, which would shut the palette.
  "workbench.quickOpen.closeOnFocusLost": false,
  "workbench.editor.useModal": "off",
  "workbench.tips.enabled": false,
  "workbench.editor.languageDetection": false,
  "workbench.colorTheme": "Default Dark Modern",
};

/**
 * VS Code with the built extension installed. Options: `settings`, `viewport`, `scale`,
 * `restricted`, `vsix` to install a package instead, and `alongside` for another extension's folder.
 */
export async function openWorkbench({ settings = {}, alongside = undefined, ...options } = {}) {
  function install(extensions) {
    if (!options.vsix) copyExtension(join(extensions, "energize-grid"));
    if (alongside) cpSync(alongside, join(extensions, "alongside"), { recursive: true });
  }
  const session = await startSession({
    ...options,
    install,
    settings: { ...TEST_SETTINGS, ...settings },
  });
  const { page, server, folder } = session;
  const workbench = new Workbench(session);
  try {
    page.setDefaultTimeout(TIMEOUT_MS);
    await page.goto(server.addressOf({ folder }));
    if (options.restricted) await page.getByRole("button", { name: /^No, I don't trust/ }).click();
    await workbench.ready();
  } catch (error) {
    await session.close();
    throw error;
  }
  return workbench;
}

export class Workbench {
  constructor({ page, folder, close }) {
    Object.assign(this, { page, folder, close });
    this.quickInput = page.locator(".quick-input-widget");
    this.status = page.locator('.statusbar-item[id$="energize-grid.answers"]');
    this.notifications = page.locator(".notifications-toasts .notification-list-item-message");
    this.hover = page.locator(".monaco-editor .monaco-hover:not(.hidden)");
    this.panel = page.frameLocator("iframe.webview").frameLocator("#active-frame");
  }

  /** Waits until the extension's commands are in the palette. Call it again after a reload. */
  async ready() {
    await this.page.locator(".monaco-workbench .statusbar-item").first().waitFor();
    await eventually(async () => {
      await this.page.keyboard.press("Escape");
      await this.page.keyboard.press("F1");
      await this.quickInput.locator("input").fill(">Grid: Open Sample", { timeout: 2000 });
      await this.pickRow("Grid: Open Sample").waitFor({ timeout: 2000 });
    });
    await this.page.keyboard.press("Escape");
  }

  pickRow(label) {
    return this.quickInput.locator(".monaco-list-row:visible", { hasText: label }).first();
  }

  /** A webview that is just taking the focus drops keys, so F1 is pressed until the palette shows. */
  typeInPalette(text) {
    return eventually(async () => {
      await this.page.keyboard.press("F1");
      await this.quickInput.locator("input[type=text]").fill(text, { timeout: PALETTE_MS });
    });
  }

  /** Runs a command by its full title in the palette, such as "Grid: Energize Grid". */
  async run(title) {
    await this.typeInPalette(`>${title}`);
    const exact = this.page.locator(".label-name").getByText(title, { exact: true });
    await this.quickInput.locator(".monaco-list-row:visible", { has: exact }).first().click();
  }

  /** Chooses the row that contains `label` in the open quick pick. */
  async pick(label) {
    await this.pickRow(label).click();
  }

  /** Presses Enter in the quick input. A webview that had the focus before may have taken it back. */
  accept() {
    return this.quickInput.locator("input[type=text]").press("Enter");
  }

  /** Waits for the input box whose title or prompt contains `prompt`, and answers it. */
  async answer(prompt, text) {
    await this.quickInput.getByText(prompt).first().waitFor();
    await this.quickInput.locator("input[type=text]").fill(text);
    await this.accept();
  }

  /** Writes a file into the workspace, where `content` is given, and opens it. */
  async open(name, content) {
    const path = join(this.folder, name);
    mkdirSync(dirname(path), { recursive: true });
    if (content !== undefined) writeFileSync(path, content);
    await this.typeInPalette(path);
    await this.pick(basename(name));
    await this.page
      .locator(".editor-group-container.active .tab.active", { hasText: basename(name) })
      .waitFor();
    await this.page.locator(".editor-group-container.active .monaco-editor.focused").waitFor();
  }

  /** Puts the cursor at a line and column, counted from one. */
  async goTo(line, column) {
    await this.typeInPalette(`:${line}:${column}`);
    await this.pickRow(`line ${line}`).waitFor();
    await this.accept();
    await this.page.locator('[id="status.editor.selection"]', { hasText: `Ln ${line},` }).waitFor();
  }

  /** Types `character` over the one at a line and column. */
  async overtype(line, column, character) {
    await this.goTo(line, column);
    await this.page.keyboard.press("Shift+ArrowRight");
    await this.page.keyboard.type(character);
  }

  /** Pastes `text` in the focused editor: over everything, unless `all` is false. */
  async paste(text, { all = true } = {}) {
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    if (all) await this.page.keyboard.press("ControlOrMeta+A");
    await this.page.keyboard.press("ControlOrMeta+V");
  }

  /** Selects whole lines, counted from one. */
  async selectLines(first, last) {
    await this.goTo(first, 1);
    for (let line = first; line <= last; line++) await this.page.keyboard.press("Shift+ArrowDown");
  }

  reload() {
    return Promise.all([this.page.waitForEvent("load"), this.run("Developer: Reload Window")]);
  }

  /** The lenses on screen whose titles match. */
  lens(pattern) {
    return this.editor().locator(".codelens-decoration a", { hasText: pattern });
  }

  /** "Light Modern", "Dark Modern", "Dark High Contrast" or "Light High Contrast". */
  async setTheme(name) {
    const kind = name.includes("High")
      ? name.includes("Light")
        ? "hc-light"
        : "hc-black"
      : name.includes("Light")
        ? "vs"
        : "vs-dark";
    await this.run("Preferences: Color Theme");
    await this.pickRow("Dark Modern").waitFor();
    await this.quickInput.locator("input").fill(name);
    await this.pick(name);
    await this.page.locator(`.monaco-workbench.${kind}`).waitFor();
  }

  /** Closes every editor and notification, and throws away unsaved text. */
  async reset() {
    await this.page.keyboard.press("Escape");
    const dirty = this.page.locator(".tab.dirty");
    for (let left = await dirty.count(); left > 0; left = await dirty.count()) {
      await dirty.first().click();
      await this.run("View: Revert and Close Editor");
      await eventually(async () => assert.ok((await dirty.count()) < left));
    }
    await this.run("View: Close All Editor Groups");
    await eventually(async () => assert.equal(await this.page.locator(".tab").count(), 0));
    if ((await this.notifications.count()) > 0)
      await this.run("Notifications: Clear All Notifications");
  }

  /** Waits for the status bar item to read `text`; undefined waits for it to go. */
  expectStatus(text) {
    return eventually(async () => {
      const shown = await this.status.locator("visible=true").allInnerTexts();
      assert.equal(shown[0]?.trim(), text);
    });
  }

  /** Waits for a notification that matches, and that is not cut short. */
  expectNotification(pattern) {
    return eventually(async () => {
      const shown = await this.notifications.evaluateAll((messages) =>
        messages.map(({ innerText, scrollWidth, clientWidth }) =>
          scrollWidth > clientWidth ? "(cut short)" : innerText,
        ),
      );
      assert.match(shown.join("\n"), pattern);
    });
  }

  /** Waits for the debugger's top frame to be on this line. */
  expectPausedAt(line) {
    return this.page
      .locator(".debug-call-stack .line-number")
      .first()
      .getByText(new RegExp(`^${line}:`))
      .waitFor();
  }

  expectHover(pattern) {
    return eventually(async () => {
      const shown = await this.hover.allInnerTexts();
      assert.match(shown.join("").replaceAll("\u00a0", " "), pattern);
    });
  }

  clipboard() {
    return this.page.evaluate("navigator.clipboard.readText()");
  }

  /** The text editor of the editor group with this index, from the left. */
  editor(group = 0) {
    return this.page
      .locator(".editor-group-container")
      .nth(group)
      .locator(".monaco-editor")
      .first();
  }
}
