import * as vscode from "vscode";
import { MOST_BLOCKS } from "../../analysis/outline";
import type { Backslashes, Problem } from "../../grid/reading";
import { COMMANDS } from "../command-ids";
import type { Documents } from "../documents";
import type { GridDocument } from "../grid-document";
import { toRange } from "../text";

export const AMBIGUOUS_BACKSLASHES = "ambiguous-backslashes";
export const BACKSLASH_READINGS: readonly {
  readonly title: string;
  readonly backslashes: Backslashes;
}[] = [
  { title: "Read \\\\ as one escaped mirror", backslashes: "escaped" },
  { title: "Read \\\\ as two mirrors", backslashes: "raw" },
];

/** Puts each problem of a grid under its characters, with the repair where there is one. */
export class Diagnostics implements vscode.CodeActionProvider, vscode.Disposable {
  private readonly collection = vscode.languages.createDiagnosticCollection("energizeGrid");
  private readonly subscriptions: vscode.Disposable;

  constructor(private readonly documents: Documents) {
    this.subscriptions = vscode.Disposable.from(
      documents.onDidChange(({ document, change }) => {
        if (change === "content") this.update(document);
      }),
      documents.onDidClose(({ text }) => this.collection.delete(text.uri)),
      vscode.languages.registerCodeActionsProvider("*", this, {
        providedCodeActionKinds: [vscode.CodeActionKind.QuickFix],
      }),
      this.collection,
    );
  }

  provideCodeActions(text: vscode.TextDocument, range: vscode.Range): vscode.CodeAction[] {
    const document = this.documents.get(text);
    if (!document) return [];
    return problemsOf(document)
      .filter(({ span }) => toRange(span).intersection(range))
      .flatMap((problem) => quickFixes(document, problem));
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private update(document: GridDocument): void {
    // A document that is only out of view has not changed, so its problems still stand.
    if (!document.inView) return;
    const { uri } = document.text;
    const notes = document.snapshot?.outline.notes ?? [];
    const diagnostics = [
      ...problemsOf(document).map((problem) =>
        toDiagnostic(uri, problem, vscode.DiagnosticSeverity.Error),
      ),
      ...notes.map((note) => toDiagnostic(uri, note, vscode.DiagnosticSeverity.Information)),
    ];
    if (diagnostics.length > 0) this.collection.set(uri, diagnostics);
    else if (this.collection.has(uri)) this.collection.delete(uri);
  }
}

function problemsOf({ snapshot }: GridDocument): Problem[] {
  const blocks = snapshot?.outline.blocks ?? [];
  return blocks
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

function quickFixes({ id, text }: GridDocument, problem: Problem): vscode.CodeAction[] {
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
  if (!problem.fix) return [];
  const edit = new vscode.WorkspaceEdit();
  edit.replace(text.uri, toRange(problem.fix.span), problem.fix.text);
  return [action(problem.fix.title, { edit, isPreferred: true })];
}
