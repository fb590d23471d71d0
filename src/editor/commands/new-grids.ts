// The commands that open a grid to play with. Each is a new untitled document, free to edit.
import * as vscode from "vscode";
import type { Analysis } from "../../analysis/analysis";
import { MAX_TILES } from "../../grid/grid";
import { GRID_LANGUAGE } from "../../model/document-model";
import { PUZZLES } from "../../puzzles";
import { Client } from "../../worker/client";
import type { StartThread } from "../../worker/thread";
import { textColumn } from "../editors";
import { untilDone } from "./progress";
import { orCancel } from "./messages";

const SIZE = /^\s*(\d+)\s*(?:[x×*, ]\s*(\d+))?\s*$/i;
const SUGGESTED_SEEDS = 10_000;

async function openGrid(content: string): Promise<void> {
  const text = await vscode.workspace.openTextDocument({ content, language: GRID_LANGUAGE });
  await vscode.window.showTextDocument(text, textColumn());
}

/** `name` skips the question; the walkthrough uses it. */
export async function openSample(extensionUri: vscode.Uri, name?: unknown): Promise<void> {
  const samples = PUZZLES.flatMap(({ id, title, origin, usualSize }) => [
    { name: `${id}-example`, label: `${title} example`, description: `10 × 10, from ${origin}` },
    {
      name: `${id}-full`,
      label: `${title}, full size`,
      description: `${usualSize} × ${usualSize}, generated`,
    },
  ]);
  const sample =
    samples.find((each) => each.name === name) ??
    (await orCancel(vscode.window.showQuickPick(samples, { title: "Open which sample?" })));
  const bytes = await vscode.workspace.fs.readFile(
    vscode.Uri.joinPath(extensionUri, "media", "samples", `${sample.name}.grid`),
  );
  await openGrid(new TextDecoder().decode(bytes));
}

export async function newRandomGrid(startThread: StartThread): Promise<void> {
  const items = PUZZLES.map((puzzle) => ({
    label: puzzle.title,
    description: puzzle.origin,
    puzzle,
  }));
  const { puzzle } = await orCancel(
    vscode.window.showQuickPick(items, { title: "New Random Grid (1/3): puzzle" }),
  );
  const size = await orCancel(
    vscode.window.showInputBox({
      title: "New Random Grid (2/3): size",
      prompt: "Width × height, or one number for a square",
      value: `${puzzle.usualSize} x ${puzzle.usualSize}`,
      validateInput: complainOfSize,
    }),
  );
  const seed = await orCancel(
    vscode.window.showInputBox({
      title: "New Random Grid (3/3): seed",
      prompt: "The same seed gives the same grid",
      value: String(Math.floor(Math.random() * SUGGESTED_SEEDS)),
      validateInput: (text) =>
        /^\s*\d{1,9}\s*$/.test(text) ? undefined : "Enter a whole number of up to nine digits.",
    }),
  );

  const client = new Client<Analysis>(startThread);
  const text = client.ask(undefined, "generate", puzzle.id, ...parseSize(size), Number(seed));
  await openGrid(await untilDone("Generating a grid", client, text));
}

/** Zero by zero for a text that is no size. */
function parseSize(text: string): [width: number, height: number] {
  const [, width = "0", height = width] = SIZE.exec(text) ?? [];
  return [Number(width), Number(height)];
}

function complainOfSize(text: string): string | undefined {
  const [width, height] = parseSize(text);
  if (width * height === 0) return "Enter a size such as 40 x 25.";
  return width * height > MAX_TILES
    ? `A grid may have ${MAX_TILES} tiles, which is 4096 x 4096.`
    : undefined;
}
