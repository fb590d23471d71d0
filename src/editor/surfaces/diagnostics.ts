import { effect } from "@preact/signals-core";
import * as vscode from "vscode";
import { MOST_BLOCKS } from "../../analysis/outline";
import { findBlock } from "../../analysis/tracking";
import type { Backslashes, Fix, Problem } from "../../grid/reading";
import type { LastEdit } from "../../model/pointing";
import type { Documents } from "../documents";
import type { GridDocument } from "../grid-document";
import { COMMANDS, toRange } from "../text";

export const AMBIGUOUS_BACKSLASHES = "ambiguous-backslashes";
export const BACKSLASH_READINGS: readonly {
  readonly title: string;
  readonly backslashes: Backslashes;
}[] = [
  { title: "Read \\\\ as one escaped mirror", backslashes: "escaped" },
  { title: "Read \\\\ as two mirrors", backslashes: "raw" },
];

const { Error: ERROR, Warning: WARNING, Information: INFORMATION } = vscode.DiagnosticSeverity;

interface Underline {
  readonly problem: Problem;
  readonly severity: vscode.DiagnosticSeverity;
}

/** Puts each problem of a grid under its characters, with its repairs. */
export function showDiagnostics(documents: Documents): vscode.Disposable {
  const collection = vscode.languages.createDiagnosticCollection("energizeGrid");
  documents.followEach((document) => {
    const { uri } = document.text;
    const show = (diagnostics: vscode.Diagnostic[]): void => {
      if (diagnostics.length > 0) collection.set(uri, diagnostics);
      else if (collection.has(uri)) collection.delete(uri);
    };
    const stop = effect(() => {
      // The editor moves the old underlines along with the text meanwhile.
      if (document.state.value.status === "reading") return;
      show(underlinesIn(document).map((underline) => toDiagnostic(uri, underline)));
    });
    return () => {
      stop();
      show([]);
    };
  });

  const provider: vscode.CodeActionProvider = {
    async provideCodeActions(text, range) {
      const document = documents.get(text);
      if (!document) return [];
      await document.settled();
      return underlinesIn(document)
        .filter(({ problem }) => toRange(problem.span).intersection(range))
        .flatMap((underline) => quickFixes(document, underline));
    },
  };
  const kinds = { providedCodeActionKinds: [vscode.CodeActionKind.QuickFix] };
  return vscode.Disposable.from(
    collection,
    vscode.languages.registerCodeActionsProvider("*", provider, kinds),
  );
}

/** A draft has none. A picture has them if it was a grid before, or else while the cursor is in it. */
function underlinesIn({ outline, choices, pointed, draft }: GridDocument): Underline[] {
  const found = outline.value;
  if (!found) return [];
  const wereGrids = choices.value.grids.map((grid) => grid.puzzleId && findBlock(found, grid));
  const underlines = found.blocks.flatMap((block, index) => {
    const isMeant = !block.isPicture || wereGrids.includes(index);
    if (block.status === "grid" || (!isMeant && index !== pointed.value)) return [];
    return block.problems.map((problem) => ({
      problem,
      severity: isMeant ? (problem.alternatives ? WARNING : ERROR) : INFORMATION,
    }));
  });
  const notes = found.notes.map((problem) => ({ problem, severity: INFORMATION }));
  const typed = draft.value === undefined ? undefined : toRange(found.blocks[draft.value].span);
  return [...underlines, ...notes]
    .filter(({ problem }) => !typed?.intersection(toRange(problem.span)))
    .slice(0, MOST_BLOCKS);
}

function toDiagnostic(uri: vscode.Uri, { problem, severity }: Underline): vscode.Diagnostic {
  const diagnostic = new vscode.Diagnostic(toRange(problem.span), problem.message, severity);
  diagnostic.source = "Energize Grid";
  diagnostic.code = problem.code;
  diagnostic.relatedInformation = problem.related?.map(
    ({ span, message }) =>
      new vscode.DiagnosticRelatedInformation(new vscode.Location(uri, toRange(span)), message),
  );
  return diagnostic;
}

function quickFixes(
  { id, text, lastEdit }: GridDocument,
  underline: Underline,
): vscode.CodeAction[] {
  const { problem } = underline;
  const action = (title: string, details: Partial<vscode.CodeAction>): vscode.CodeAction =>
    Object.assign(new vscode.CodeAction(title, vscode.CodeActionKind.QuickFix), {
      diagnostics: [toDiagnostic(text.uri, underline)],
      ...details,
    });
  if (problem.code === AMBIGUOUS_BACKSLASHES) {
    return BACKSLASH_READINGS.map(({ title, backslashes }) =>
      action(title, {
        command: { title, command: COMMANDS.readBackslashes, arguments: [id, backslashes] },
      }),
    );
  }
  const fixes = [...removalOfTyped(lastEdit.value, problem), ...(problem.fixes ?? [])];
  return fixes.map((fix) => {
    const edit = new vscode.WorkspaceEdit();
    edit.replace(text.uri, toRange(fix.span), fix.text);
    return action(fix.title, { edit, isPreferred: fixes.length === 1 });
  });
}

/** The text does not say which tile of a long row is the one too many, but the last key does. */
function removalOfTyped(edit: LastEdit | undefined, { hasExtraTile, span }: Problem): Fix[] {
  const isKnown = hasExtraTile && edit?.isOneKey && toRange(span).contains(toRange(edit.span));
  return isKnown ? [{ title: "Remove the tile just typed", span: edit.span, text: "" }] : [];
}
