// Needs Node's view of the heap and of its threads, so the web host does not run it.
import { assert } from "chai";
import { json } from "node:stream/consumers";
import { getHeapSnapshot } from "node:v8";
import * as vscode from "vscode";
import { gridToText } from "../../../src/grid/grid";
import { PUZZLES } from "../../../src/puzzles";
import { eventually } from "../../support/eventually";
import { closeEverything, hoverAt, openText, run, useExtension } from "./editor";

const GRIDS = 200;
const OUR_CLASSES = /^_?(GridDocument|Analysis|Analyst|BeamSolution|GuardSolution|Painter)$/;
/** One leaked grid of the usual size holds several times this much. */
const BYTES_PER_GRID = 8000;

/** Collects the garbage, then counts what is left. */
async function surveyHeap() {
  const { snapshot, nodes, strings } = await json(getHeapSnapshot());
  const fields = snapshot.meta.node_fields;
  const [type, name, size] = ["type", "name", "self_size"].map((field) => fields.indexOf(field));
  const types = snapshot.meta.node_types[0];
  const survey = { bytes: 0, ours: 0 };
  for (let node = 0; node < nodes.length; node += fields.length) {
    const kind = types[nodes[node + type]];
    // Compiled code grows as the engine warms up, whatever the program keeps.
    if (kind !== "code") survey.bytes += nodes[node + size];
    if (kind === "object" && OUR_CLASSES.test(strings[nodes[node + name]])) survey.ours++;
  }
  return survey;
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

async function openSolveAndClose(count) {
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
    await closeEverything();
  }
}

describe("leaks", () => {
  useExtension();

  it(`leaves nothing behind after ${GRIDS} grids`, async function () {
    this.timeout(600_000);
    await openSolveAndClose(20);
    const before = await surveyHeap();

    const watch = watchDisposables();
    const workers = { started: 0, ended: 0 };
    process.on("worker", (worker) => {
      workers.started++;
      worker.once("exit", () => workers.ended++);
    });
    await openSolveAndClose(GRIDS).finally(watch.stop);

    assert.deepEqual([...watch.live], []);
    assert.isAbove(workers.started, 0);
    await eventually(() => assert.equal(workers.ended, workers.started));
    const after = await surveyHeap();
    console.log(before, after, workers);
    assert.isAtMost(after.ours, before.ours);
    assert.isBelow((after.bytes - before.bytes) / GRIDS, BYTES_PER_GRID);

    await openText(gridToText(PUZZLES[0].generate(20, 20, 0)));
    assert.isAbove((await surveyHeap()).ours, after.ours, "the survey must see an open grid");
  });
});
