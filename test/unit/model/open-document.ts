// A text to edit, with its model and the highlight that an editor would draw from it.
import { join } from "node:path";
import { signal } from "@preact/signals-core";
import { DocumentModel } from "../../../src/model/document-model";
import { nodeThreads } from "../../../src/worker/node-thread";
import { follow } from "../../../src/worker/outdated";
import { ROOT } from "../../support/fixtures";

const VIEWPORT = { lines: [{ first: 0, last: 99 }], cursor: { line: 0, column: 0 }, arrows: false };

export class OpenDocument {
  languageId = "plaintext";
  inView = signal(true);
  /** Called with each highlight that arrives. */
  onPaint = undefined;

  constructor(lines, { solvesAutomatically = true, choices = undefined } = {}) {
    this.lines = [...lines];
    this.solvesAutomatically = signal(solvesAutomatically);
    const startThread = nodeThreads(join(ROOT, "dist", "worker.js"));
    const { inView, solvesAutomatically: setting } = this;
    const placeCursor = (position) => (this.cursor = position);
    const environment = { startThread, inView, solvesAutomatically: setting, placeCursor };
    this.model = new DocumentModel(this, environment, choices);
    this.moveCursor(0, 0);
    this.stop = follow(
      (run) => (this.painting = this.model.paint(run, VIEWPORT)),
      (paint) => this.onPaint?.(paint),
    );
  }

  get lineCount() {
    return this.lines.length;
  }

  lineAt(line) {
    return { text: this.lines[line] };
  }

  /** Replaces the text between two [line, column] places. */
  replace([line, column], [endLine, endColumn], text) {
    const joined = this.lines[line].slice(0, column) + text + this.lines[endLine].slice(endColumn);
    this.lines.splice(line, endLine - line + 1, ...joined.split("\n"));
    const span = { start: { line, column }, end: { line: endLine, column: endColumn } };
    if (!this.model.ignoresEdit()) this.model.edit([{ span, text }]);
  }

  moveCursor(line, column) {
    this.cursor = { line, column };
    this.model.moveCursor(this.cursor);
  }

  /** Types or pastes at the cursor, which then moves on. */
  type(text) {
    const { line, column } = this.cursor;
    const lines = text.split("\n");
    this.insert([line, column], text);
    this.moveCursor(line + lines.length - 1, lines.at(-1).length + (lines.length > 1 ? 0 : column));
  }

  insert(place, text) {
    this.replace(place, place, text);
  }

  overtype(line, column, character) {
    this.replace([line, column], [line, column + 1], character);
  }

  paste(rows, first = 0, last = this.lineCount - 1) {
    this.replace([first, 0], [last, this.lines[last].length], rows.join("\n"));
  }

  /** The current grid, once all that is under way has arrived. */
  async grid() {
    await this.model.settled();
    if (this.model.grid.value) await this.model.grid.value.ask("answers");
    return this.model.grid.value;
  }

  async paint() {
    await this.grid();
    return this.painting;
  }

  close() {
    this.stop();
    this.model.dispose();
  }
}

/** The tiles of the run in `paint`, for a grid that starts at the left of line `top`. */
export function tilesIn({ layers: { touched = [], loop = [] } }, width, top = 0) {
  return [...touched, ...loop]
    .flatMap(({ start, end }) =>
      Array.from(
        { length: end.column - start.column },
        (_, x) => (start.line - top) * width + start.column + x,
      ),
    )
    .sort((a, b) => a - b);
}
