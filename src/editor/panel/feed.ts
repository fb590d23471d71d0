// Puts a document's model in the words of the panel's protocol, and keeps a loaded page in step.
import { computed, effect, signal, type ReadonlySignal } from "@preact/signals-core";
import * as vscode from "vscode";
import type { ViewState } from "../../analysis/analysis";
import type { PackedGrid } from "../../grid/packing";
import type { GridFile, Notice, StateUpdate, ToPanel } from "../../webview/protocol";
import { follow, delay } from "../../worker/outdated";
import type { EditorGrid, GridDocument } from "../grid-document";
import { describeProblem } from "../text";

/** When one file takes another's tab, there is a moment with neither. */
const SWITCH_MS = 300;

/** `serial` is that of the page's last choice. Returns the function that ends the feed. */
export function feed(
  shown: ReadonlySignal<GridDocument | undefined>,
  serial: ReadonlySignal<number>,
  post: (message: ToPanel) => void,
): () => void {
  const current = computed(() => shown.value?.grid.value);
  const sent = signal<EditorGrid>();
  /** The current grid, once the page has its tiles. */
  const inPage = computed(() => (sent.value === current.value ? sent.value : undefined));

  let sentComparison: ViewState["comparison"] | undefined;
  const stateOf = (grid: EditorGrid): StateUpdate => {
    const { comparison, ...state } = grid.state;
    const isNews = comparison !== sentComparison;
    sentComparison = comparison;
    return { ...state, serial: serial.value, comparison: isNews ? comparison : undefined };
  };

  const sendGrid = (grid: EditorGrid, packed: PackedGrid): void => {
    post({
      type: "grid",
      file: fileOf(grid.document),
      puzzleId: grid.puzzle.id,
      grid: packed,
      state: stateOf(grid),
    });
    sent.value = grid;
  };

  const stops = [
    follow(async (run) => {
      if (inPage.value) return;
      const document = shown.value;
      const notice = noticeOf(document);
      await delay(run, notice.kind === "no-grid" ? SWITCH_MS : 0);
      post({ type: "notice", notice });
    }),
    follow(
      async (run) => {
        const grid = current.value;
        sent.value = undefined;
        if (!grid || grid.document.analysis.answersOnly.value) return undefined;
        return { grid, packed: await grid.askWith(run, "packedGrid") };
      },
      (reply) => reply && sendGrid(reply.grid, reply.packed),
    ),
    effect(() => {
      if (inPage.value) post({ type: "state", state: stateOf(inPage.value) });
    }),
    follow(async (run) => {
      const grid = inPage.value;
      if (!grid) return;
      const tile = await grid.askWith(run, "tileAtCursor", grid.document.cursor.value);
      post({ type: "cursor", cursor: tile && { x: tile.x, y: tile.y } });
    }),
  ];
  return () => stops.forEach((stop) => stop());
}

function fileOf({ text: { uri }, choices, outline, block, oneOfSeveral }: GridDocument): GridFile {
  // Nearly every input is called input.txt, so its folder is part of its name.
  const name = vscode.workspace.getWorkspaceFolder(uri)
    ? vscode.workspace.asRelativePath(uri)
    : uri.path.split("/").filter(Boolean).slice(-2).join("/");
  const span = block.value === undefined ? undefined : outline.value?.blocks[block.value].span;
  return {
    id: choices.value.currentId ?? "",
    uri: uri.toString(),
    name: span && oneOfSeveral.value ? `${name}, line ${span.start.line + 1}` : name,
    path: uri.fsPath,
  };
}

/** Why the page has no picture of `document`. */
function noticeOf(document: GridDocument | undefined): Notice {
  if (!document) return { kind: "no-grid" };
  const [state, problem] = [document.state.value, document.problem.value];
  const { name } = fileOf(document);
  if (state.status === "reading" || document.grid.value) return { kind: "reading", name };
  if (state.status === "failed") return { kind: "remark", name, message: state.message };
  if (problem) return { kind: "problem", name, message: describeProblem(problem) };
  if (document.draft.value !== undefined)
    return { kind: "remark", name, message: "This grid will show when it is finished." };
  if (!document.oneOfSeveral.value) return { kind: "no-grid" };
  const message = "This file holds several grids. Put the cursor in the one to show.";
  return { kind: "remark", name, message };
}
