import * as vscode from "vscode";
import type { Point } from "../../grid/grid";
import type { Standing, ToPanel } from "../../panel/protocol";
import type { View } from "../../puzzles/puzzle";
import type { GridDocument, LiveGrid } from "../grid-document";
import { fromPosition } from "../text";
import { fileOf, noticeOf, standingOf } from "./content";

/** Keeps one loaded page in step with one document. It exists only while the panel is visible. */
export class Feed implements vscode.Disposable {
  private readonly subscriptions: vscode.Disposable[] = [];
  /** The grid that the page has, or is about to have. */
  private grid: LiveGrid | undefined;
  /** What the page knows of that grid. Undefined until the grid itself has been sent. */
  private standing: Standing | undefined;

  constructor(
    private readonly document: GridDocument | undefined,
    private readonly post: (message: ToPanel) => void,
  ) {
    if (document) {
      this.subscriptions.push(
        document.hold(),
        document.onDidChange((change) => {
          if (change === "content") this.update();
          if (change === "cursor") void this.sendCursor(document);
        }),
      );
    }
    this.update();
  }

  /** The page chose `view` itself. An echo could arrive after its next choice, and undo that. */
  acknowledge(view: View): void {
    if (this.standing) this.standing = { ...this.standing, view };
  }

  dispose(): void {
    this.grid = undefined;
    vscode.Disposable.from(...this.subscriptions).dispose();
  }

  private update(): void {
    const { document } = this;
    const grid = document?.grid;
    if (document && grid && grid.ask === this.grid?.ask && grid.block === this.grid.block) {
      this.sendChanges(document);
      return;
    }
    this.grid = grid;
    this.standing = undefined;
    if (document && grid) void this.sendGrid(document, grid);
    else this.post({ type: "notice", notice: noticeOf(document) });
  }

  private async sendGrid(document: GridDocument, grid: LiveGrid): Promise<void> {
    const file = fileOf(document);
    const asked = grid.ask("packedGrid", grid.block);
    if (document.busy) this.post({ type: "notice", notice: { kind: "reading", name: file.name } });
    const [packed, cursor] = [await asked, await cursorOf(document, grid)];
    if (!packed || grid !== this.grid) return;
    const standing = (this.standing = standingOf(document));
    this.post({ type: "grid", file, puzzleId: grid.puzzleId, grid: packed, standing, cursor });
  }

  private sendChanges(document: GridDocument): void {
    const [known, standing] = [this.standing, standingOf(document)];
    if (!known) return;
    this.standing = standing;
    const changed = Object.entries(standing).filter(
      ([name, value]) => value !== known[name as keyof Standing],
    );
    if (changed.length > 0) this.post({ type: "standing", changes: Object.fromEntries(changed) });
  }

  private async sendCursor(document: GridDocument): Promise<void> {
    const { grid } = this;
    if (!grid) return;
    const cursor = await cursorOf(document, grid);
    if (grid === this.grid) this.post({ type: "cursor", cursor });
  }
}

async function cursorOf({ selection }: GridDocument, grid: LiveGrid): Promise<Point | null> {
  const tile = await grid.ask("tileAtCursor", grid.block, fromPosition(selection.active));
  return tile ? { x: tile.x, y: tile.y } : null;
}
