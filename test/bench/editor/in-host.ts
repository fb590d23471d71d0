// Runs inside the extension host, and logs what it measures as one line of JSON.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { sep } from "node:path";
import { setTimeout } from "node:timers/promises";
import * as vscode from "vscode";
import {
  closeEverything,
  extension,
  hoverAt,
  openText,
  replace,
  run as runCommand,
} from "../../integration/suite/editor";
import { median } from "../median";
import { watchPauses } from "../pauses";

async function time(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function repeat(count, measure) {
  const values = [];
  for (let index = 0; index < count; index++) values.push(await measure(index));
  return values;
}

/** Other extensions share the host, and are busy at start-up and whenever a file opens. */
async function untilQuiet() {
  let share;
  do {
    const before = performance.eventLoopUtilization();
    await setTimeout(1000);
    share = performance.eventLoopUtilization(before).utilization;
  } while (share > 0.02);
}

/** Times the extension's own listener to edits; it has to be in place before activation. */
function timeEditListener() {
  const times = [];
  const subscribe = vscode.workspace.onDidChangeTextDocument;
  vscode.workspace.onDidChangeTextDocument = (listener) =>
    subscribe((event) => {
      const start = performance.now();
      listener(event);
      if (event.contentChanges.length > 0) times.push(performance.now() - start);
    });
  return times;
}

/** Loading the code and calling `activate`, which is what VS Code reports as activation time. */
async function timeActivation() {
  const load = createRequire(extension.extensionPath + sep);
  const main = load.resolve(extension.packageJSON.main);
  let milliseconds = await time(() => load(main));
  const { activate } = load(main);
  load.cache[main].exports = {
    activate(context) {
      const start = performance.now();
      activate(context);
      milliseconds += performance.now() - start;
    },
  };
  await extension.activate();
  return milliseconds;
}

async function checkAnswers({ uri }, { part1, part2 }) {
  const lenses = await runCommand("vscode.executeCodeLensProvider", uri, 2);
  assert.deepEqual(
    lenses.map(({ command }) => command.title),
    [`Part 1: ${part1}`, `Part 2: ${part2 ?? "none"}`],
  );
}

async function measureGrid({ path, answers }) {
  // Opening a large file is VS Code's own work, and is over before the clock starts.
  const document = await vscode.workspace.openTextDocument(path);
  await untilQuiet();
  const stopWatching = watchPauses();
  const command = await time(async () => {
    await vscode.window.showTextDocument(document);
    await runCommand("energizeGrid.energize");
    await checkAnswers(document, answers);
  });
  const same = document.lineAt(1).text[1];
  const edits = await repeat(5, () =>
    time(async () => {
      await replace(document, 1, 1, `${same}${same}`);
      await replace(document, 1, 1, same, 2);
      await checkAnswers(document, answers);
    }),
  );
  const hovers = await repeat(21, (line) =>
    time(async () => assert.match(await hoverAt(document, line, 0), new RegExp(`y ${line}`))),
  );
  const pauses = stopWatching();
  await closeEverything();
  return { command, edit: median(edits), hover: median(hovers), pauses };
}

export async function run() {
  await openText("Not a grid.");
  await untilQuiet();
  const listenerTimes = timeEditListener();
  const activation = await timeActivation();

  const folder = vscode.workspace.workspaceFolders[0].uri;
  const files = JSON.parse(readFileSync(vscode.Uri.joinPath(folder, "files.json").fsPath, "utf8"));
  const grids = await repeat(files.length, (index) => measureGrid(files[index]));

  const { document } = await openText(`${"Not a grid, 4096".repeat(256)}\n`.repeat(4096));
  await untilQuiet();
  const stopWatching = watchPauses();
  listenerTimes.length = 0;
  await repeat(11, async () => {
    await replace(document, 1, 1, "x");
    await setTimeout(500);
  });
  const otherFile = { keystroke: median(listenerTimes), pauses: stopWatching() };
  console.log(`figures ${JSON.stringify({ activation, grids, otherFile })}`);
  await closeEverything();
}
