// Needs Node's view of the heap and of its threads, so the web host does not run it.
import { assert } from "chai";
import { getHeapStatistics, setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import * as vscode from "vscode";
import { gridToText } from "../../../src/grid/grid";
import { PUZZLES } from "../../../src/puzzles";
import { eventually } from "../../support/eventually";
import { closeEverything, hoverAt, openText, run, useExtension } from "./editor";

const GRIDS = 30;
/** One leaked grid of the usual size holds several times this much. */
const BYTES_PER_GRID = 8000;

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

function bytesInUse() {
  collectGarbage();
  const { used_heap_size, external_memory } = getHeapStatistics();
  return used_heap_size + external_memory;
}

/** Counts the listeners and decoration types that are made, and not disposed, from now on. */
function watchDisposables() {
  const live = new Set();
  const restores = [vscode.window, vscode.workspace].flatMap((api) =>
    Object.keys(api)
      .filter(
        (name) =>
          /^(onDid|create)/.test(name) && Object.getOwnPropertyDescriptor(api, name).writable,
      )
      .map((name) => {
        const real = api[name];
        api[name] = (...args) => {
          const made = real(...args);
          const token = { name };
          live.add(token);
          const dispose = () => (live.delete(token), made.dispose());
          // A panel is closed by VS Code itself, without a call to dispose.
          if (made.onDidDispose) return (made.onDidDispose(() => live.delete(token)), made);
          return Object.create(made, { dispose: { value: dispose } });
        };
        return () => (api[name] = real);
      }),
  );
  return { live, stop: () => restores.forEach((restore) => restore()) };
}

/** Resolves to a weak reference to each document. A model that leaks would keep its document. */
async function openSolveAndClose(count) {
  const documents = [];
  for (let seed = 0; seed < count; seed++) {
    const puzzle = PUZZLES[seed % PUZZLES.length];
    const side = seed % 20 < 2 ? 300 : puzzle.usualSize;
    const { document } = await openText(gridToText(puzzle.generate(side, side, seed)));
    await run(
      seed % 10 === 0
        ? "energizeGrid.energize"
        : `energizeGrid.${puzzle.id === "beam" ? "showBestEntry" : "showLoopObstructions"}`,
    );
    assert.match(await hoverAt(document, 0, 0), /x 0, y 0/);
    documents.push(new WeakRef(document));
    await closeEverything();
  }
  return documents;
}

describe("leaks", () => {
  useExtension();

  it(`leaves nothing behind after ${GRIDS} grids`, async function () {
    this.timeout(600_000);
    await openSolveAndClose(10);
    const before = bytesInUse();

    const watch = watchDisposables();
    const workers = { started: 0, ended: 0 };
    process.on("worker", (worker) => {
      workers.started++;
      worker.once("exit", () => workers.ended++);
    });
    const documents = await openSolveAndClose(GRIDS).finally(watch.stop);

    assert.deepEqual([...watch.live], []);
    assert.isAbove(workers.started, 0);
    await eventually(() => assert.equal(workers.ended, workers.started));
    await eventually(() => {
      const growth = bytesInUse() - before;
      assert.isAtMost(documents.filter((document) => document.deref()).length, 1);
      assert.isBelow(growth / GRIDS, BYTES_PER_GRID);
    });
  });
});
