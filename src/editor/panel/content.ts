// A document's model, put in the words of the panel's protocol.
import type { GridFile, Notice, Standing } from "../../panel/protocol";
import type { GridDocument } from "../grid-document";
import { describeProblem } from "../text";

export function fileOf({ text, choices, oneOfSeveral, block }: GridDocument): GridFile {
  const name = text.uri.path.slice(text.uri.path.lastIndexOf("/") + 1);
  return {
    uri: text.uri.toString(),
    block: choices.block ?? 0,
    name: block && oneOfSeveral ? `${name}, line ${block.span.start.line + 1}` : name,
  };
}

export function standingOf({ choices, showsAnswers }: GridDocument): Standing {
  return { view: choices.view, concealed: !showsAnswers, comparison: choices.comparison ?? null };
}

/** Why `document` has no grid to show. */
export function noticeOf(document: GridDocument | undefined): Notice {
  if (!document) return { kind: "no-grid" };
  const { state, block, snapshot } = document;
  const { name } = fileOf(document);
  if (state.status === "reading") return { kind: "reading", name };
  if (state.status === "failed") return { kind: "remark", name, message: state.message };
  if (block?.status === "broken") {
    return { kind: "problem", name, message: describeProblem(block.problems[0]) };
  }
  if (!snapshot?.outline.blocks.length) return { kind: "no-grid" };
  const message = "This file holds several grids. Put the cursor in the one to show.";
  return { kind: "remark", name, message };
}
