// Between VS Code's ranges and Markdown, and the core's plain data.
import * as vscode from "vscode";
import type { Position, Problem, Span } from "../grid/reading";

/** The commands that surfaces link to. package.json has the ones that people call by name. */
export const COMMANDS = {
  copyAnswer: "energizeGrid.copyAnswer",
  showPanel: "energizeGrid.showPanel",
  showView: "energizeGrid.showView",
  showPart: "energizeGrid.showPart",
  readBackslashes: "energizeGrid.readBackslashes",
} as const;

/** A Markdown link that runs a command. */
export function commandLink(title: string, command: string, ...args: unknown[]): string {
  return `[${title}](command:${command}?${encodeURIComponent(JSON.stringify(args))})`;
}

export function toRange({ start, end }: Span): vscode.Range {
  return new vscode.Range(start.line, start.column, end.line, end.column);
}

export function fromPosition({ line, character }: vscode.Position): Position {
  return { line, column: character };
}

export function fromRange({ start, end }: vscode.Range): Span {
  return { start: fromPosition(start), end: fromPosition(end) };
}

export function describeProblem({ span, message }: Problem): string {
  return `Line ${span.start.line + 1}, column ${span.start.column + 1}: ${message}`;
}
