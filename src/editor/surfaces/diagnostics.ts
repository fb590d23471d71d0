import { effect } from "@preact/signals-core";
import * as vscode from "vscode";
import { MOST_BLOCKS, type Outline } from "../../analysis/outline";
import type { Backslashes, Fix, Problem } from "../../grid/reading";
import type { Documents } from "../documents";
import type { GridDocument } from "../grid-document";
import { COMMANDS, fromRange, toRange } from "../text";

export const AMBIGUOUS_BACKSLASHES = "ambiguous-backslashes";
export const BACKSLASH_READINGS: readonly {
  readonly title: string;
  readonly backslashes: Backslashes;
}[] = [
  { title: "Read \\\\ as one escaped mirror", backslashes: "escaped" },
  { title: "Read \\\\ as two mirrors", backslashes: "raw" },
];

/** Puts each problem of a grid under its characters, with its repairs. */
export function showDiagnostics(documents: Documents): vscode.Disposable {
  const { Error, Information } = vscode.DiagnosticSeverity;
  const collection = vscode.languages.createDiagnosticCollection("energizeGrid");
  documents.followEach(({ text: { uri }, state, outline }) => {
    const show = (diagnostics: vscode.Diagnostic[]): void => {
      if (diagnostics.length > 0) collection.set(uri, diagnostics);
      else if (collection.has(uri)) collection.delete(uri);
    };
    const stop = effect(() => {
      // The editor moves the old underlines along with the text meanwhile.
      if (state.value.status === "reading") return;
      show([
        ...problemsOf(outline.value).map((problem) => toDiagnostic(uri, problem, Error)),
        ...(outline.value?.notes ?? []).map((note) => toDiagnostic(uri, note, Information)),
      ]);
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
      return problemsOf(document.outline.value)
        .filter(({ span }) => toRange(span).intersection(range))
        .flatMap((problem) => quickFixes(document, problem, range));
    },
  };
  const kinds = { providedCodeActionKinds: [vscode.CodeActionKind.QuickFix] };
  return vscode.Disposable.from(
    collection,
    vscode.languages.registerCodeActionsProvider("*", provider, kinds),
  );
}

function problemsOf(outline: Outline | undefined): Problem[] {
  return (outline?.blocks ?? [])
    .flatMap((block) => (block.status === "broken" ? block.problems : []))
    .slice(0, MOST_BLOCKS);
}

function toDiagnostic(
  uri: vscode.Uri,
  problem: Problem,
  severity: vscode.DiagnosticSeverity,
): vscode.Diagnostic {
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
  { id, text }: GridDocument,
  problem: Problem,
  range: vscode.Range,
): vscode.CodeAction[] {
  const action = (title: string, details: Partial<vscode.CodeAction>): vscode.CodeAction =>
    Object.assign(new vscode.CodeAction(title, vscode.CodeActionKind.QuickFix), {
      diagnostics: [toDiagnostic(text.uri, problem, vscode.DiagnosticSeverity.Error)],
      ...details,
    });
  if (problem.code === AMBIGUOUS_BACKSLASHES) {
    return BACKSLASH_READINGS.map(({ title, backslashes }) =>
      action(title, {
        command: { title, command: COMMANDS.readBackslashes, arguments: [id, backslashes] },
      }),
    );
  }
  const fixes = [...removalAt(range, problem), ...(problem.fixes ?? [])];
  return fixes.map((fix) => {
    const edit = new vscode.WorkspaceEdit();
    edit.replace(text.uri, toRange(fix.span), fix.text);
    return action(fix.title, { edit, isPreferred: fixes.length === 1 && !problem.hasExtraTile });
  });
}

/** Only the person knows which tile of a long row is the one too many. */
function removalAt(range: vscode.Range, { hasExtraTile, span }: Problem): Fix[] {
  const { start, end } = range;
  if (!hasExtraTile || !toRange(span).contains(range) || end.character - start.character > 1)
    return [];
  if (!range.isEmpty)
    return [{ title: "Remove the selected tile", span: fromRange(range), text: "" }];
  const isFirst = start.character === span.start.column;
  const tile = new vscode.Range(start, start.translate(0, isFirst ? 1 : -1));
  const title = isFirst ? "Remove the first tile" : "Remove the tile before the cursor";
  return [{ title, span: fromRange(tile), text: "" }];
}
