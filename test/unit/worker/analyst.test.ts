import assert from "node:assert/strict";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { Analyst } from "../../../src/worker/analyst";
import { nodeThreads } from "../../../src/worker/node-thread";
import { eventually } from "../../support/eventually";
import { fixtureText, ROOT } from "../../support/fixtures";

const BEAM = fixtureText("cases", "beam-example.txt");
const GUARD = fixtureText("cases", "guard-example.txt");

describe("the analyst, with real workers", () => {
  let workers, failures, analyst;
  const noteWorker = (worker) => worker instanceof Worker && workers.push(worker);

  beforeEach(() => {
    [workers, failures] = [[], []];
    process.on("worker", noteWorker);
    analyst = new Analyst(nodeThreads(join(ROOT, "dist", "worker.js")), {
      onFailure: (error) => failures.push(error),
    });
  });
  afterEach(() => {
    analyst.dispose();
    process.off("worker", noteWorker);
  });

  it("joins a text's pieces, and keeps an idle worker for the next text", async () => {
    const first = analyst.analyseInWorker([BEAM.slice(0, 15), BEAM.slice(15)], {});
    assert.deepEqual(await first("answers", 0), { part1: 46, part2: 51 });
    assert.deepEqual(await analyst.analyseInWorker([GUARD], {})("answers", 0), {
      part1: 41,
      part2: 6,
    });
    assert.equal(await first("answers", 0), undefined);
    assert.equal(workers.length, 1);
  });

  it("ends a busy worker for a newer text, and never replies about the older", async () => {
    const older = analyst.analyseInWorker([BEAM], {})("answers", 0);
    const newer = analyst.analyseInWorker([GUARD], {})("answers", 0);
    assert.deepEqual(await Promise.all([older, newer]), [undefined, { part1: 41, part2: 6 }]);
    await eventually(() => assert.equal(workers[0].threadId, -1));
    assert.deepEqual(failures, []);
  });

  it("reports a worker that dies, once, and replaces it", async () => {
    const ask = analyst.analyseInWorker([BEAM], {});
    await ask("outline");
    await workers[0].terminate();
    assert.equal(await ask("answers", 0), undefined);
    assert.deepEqual(
      failures.map(({ message }) => message),
      ["The worker exited with code 1."],
    );
    assert.deepEqual(await analyst.analyseInWorker([BEAM], {})("answers", 0), {
      part1: 46,
      part2: 51,
    });
  });

  it("lets the worker go when the text becomes small", async () => {
    await analyst.analyseInWorker([BEAM], {})("outline");
    assert.deepEqual(await analyst.analyseHere(GUARD, {})("answers", 0), { part1: 41, part2: 6 });
    await eventually(() => assert.equal(workers[0].threadId, -1));
  });
});
