// Reads decorations off the screen: which characters of an editor are painted in which theme colour.
import assert from "node:assert/strict";
import { eventually } from "../eventually";

/** Runs in the page. The editor's rows on screen, each with its line number and the place of its first character. */
function measureRows(editor) {
  const middle = (element) => Math.round(element.getBoundingClientRect().top);
  const numbers = new Map(
    [...editor.querySelectorAll(".line-numbers")].map((label) => [
      middle(label),
      Number(label.textContent),
    ]),
  );
  return [...editor.querySelectorAll(".view-line")].map((row) => {
    const { left, top, height } = row.getBoundingClientRect();
    const range = document.createRange();
    range.selectNodeContents(row.firstChild);
    const cell = range.getBoundingClientRect().width / row.textContent.length;
    return { line: numbers.get(middle(row)), left, top, height, cell };
  });
}

/** Runs in the page. The boxes of the decorations whose fill, outline or border is the theme colour `name`. */
function measureBoxes(editor, name) {
  const probe = editor.appendChild(document.createElement("i"));
  probe.style.color = `var(--vscode-energizeGrid-${name})`;
  const colour = getComputedStyle(probe).color;
  probe.remove();
  return [...editor.querySelectorAll(".view-overlays .cdr")]
    .filter((box) => {
      const style = getComputedStyle(box);
      const outlined = style.outlineStyle !== "none" && style.outlineColor === colour;
      const bordered = style.borderTopStyle !== "none" && style.borderTopColor === colour;
      return style.backgroundColor === colour || outlined || bordered;
    })
    .map((box) => box.getBoundingClientRect().toJSON());
}

/** The test runner wraps named functions in a helper that the page does not have. */
export const inPage = (code) =>
  new Function("...args", `const __name = (f) => f; return (${code})(...args)`);

export const rowsOnScreen = (editor) => editor.evaluate(inPage(measureRows));

/** "line:column" of each painted character, counted from one, in reading order. */
export async function painted(editor, colourName) {
  const rows = await rowsOnScreen(editor);
  const boxes = await editor.evaluate(inPage(measureBoxes), colourName);
  const places = boxes.flatMap((box) => {
    const { line, left, cell } = rows.find(({ top }) => Math.abs(top - box.top) < 2);
    const first = Math.round((box.left - left) / cell);
    return Array.from({ length: Math.round(box.width / cell) }, (_, index) => [
      line,
      first + index + 1,
    ]);
  });
  return places.sort((a, b) => a[0] - b[0] || a[1] - b[1]).map((place) => place.join(":"));
}

/** The places of `tiles` in a grid that starts at the top left of its file. */
export function placesOf(tiles, width) {
  return [...tiles]
    .sort((a, b) => a - b)
    .map((tile) => `${Math.floor(tile / width) + 1}:${(tile % width) + 1}`);
}

export function expectPainted(editor, colourName, places) {
  return eventually(async () => assert.deepEqual(await painted(editor, colourName), places));
}

/** Rests the mouse on a character. `across` is how far into it, from 0 to 1. */
export async function pointAt(editor, line, column, across = 0.5) {
  const { left, top, height, cell } = (await rowsOnScreen(editor)).find((row) => row.line === line);
  const { mouse } = editor.page();
  await mouse.move(0, 0);
  await editor.locator(".monaco-hover:not(.hidden):visible").waitFor({ state: "hidden" });
  await mouse.move(left + (column - 1 + across) * cell, top + height / 2);
}
