import assert from "node:assert/strict";
import { join } from "node:path";
import type { Worker } from "node:worker_threads";
import { signal } from "@preact/signals-core";
import { Analysis } from "../../../src/analysis/analysis";
import { Client, ServiceFailure } from "../../../src/worker/client";
import { nodeThreads } from "../../../src/worker/node-thread";
import { follow, Outdated, delay } from "../../../src/worker/outdated";
import { eventually } from "../../support/eventually";
import { fixtureText, ROOT } from "../../support/fixtures";

const BEAM = fixtureText("cases", "beam-example.txt");
const PLACES = {
  here: () => new Analysis(),
  "in a worker": () => nodeThreads(join(ROOT, "dist", "worker.js")),
};

for (const [name, place] of Object.entries(PLACES)) {
  describe(`a client, ${name}`, () => {
    let client, failures;
    beforeEach(() => {
      failures = [];
      client = new Client(place(), (failure) => failures.push(failure.message));
    });
    afterEach(() => client.close());

    it("runs calls in order", async () => {
      void client.ask(undefined, "append", BEAM.slice(0, 15));
      void client.ask(undefined, "append", BEAM.slice(15));
      assert.equal(client.busy.value, true);
      assert.deepEqual(await client.ask(undefined, "answers", 0), { part1: 46, part2: 51 });
      assert.equal(client.busy.value, false);
    });

    it("gives no reply to an outdated call, and does not send one that is still waiting", async () => {
      const asked = new AbortController();
      const underWay = client.ask(asked.signal, "append", BEAM);
      const waiting = client.ask(asked.signal, "append", "This would break the grid.\n.|");
      await Promise.resolve();
      asked.abort();
      await Promise.all([underWay, waiting].map((reply) => assert.rejects(reply, Outdated)));
      assert.equal((await client.ask(undefined, "read", [])).outline.blocks[0].height, 10);
      assert.equal((await client.ask(undefined, "read", [])).outline.plain, true);
    });

    it("ends open and later calls when it is closed, and reports no failure", async () => {
      const open = client.ask(undefined, "append", BEAM);
      client.close();
      await assert.rejects(open, Outdated);
      await assert.rejects(client.ask(undefined, "answers", 0), Outdated);
      assert.deepEqual(failures, []);
    });

    it("reports an error of the service, once", async () => {
      const replies = ["a", "b"].map((id) => client.ask(undefined, "generate", id, 5, 5, 1));
      await Promise.all(replies.map((reply) => assert.rejects(reply, ServiceFailure)));
      assert.deepEqual(failures, ['The solver stopped: There is no puzzle "a".']);
    });
  });
}

describe("a client whose worker dies", () => {
  it("reports it, and ends its calls", async () => {
    const started = new Promise<Worker>((resolve) => process.once("worker", resolve));
    const failures = [];
    const client = new Client(PLACES["in a worker"](), ({ message }) => failures.push(message));
    await client.ask(undefined, "append", BEAM);
    await (await started).terminate();
    await assert.rejects(client.ask(undefined, "answers", 0), ServiceFailure);
    assert.deepEqual(failures, ["The solver stopped: The worker exited with code 1."]);
  });
});

describe("following signals", () => {
  it("finishes only the run for the latest values, and none after it is stopped", async () => {
    const [input, finished] = [signal("first"), []];
    const stop = follow(async (run) => {
      const { value } = input;
      await delay(run);
      finished.push(value);
    });
    input.value = "second";
    await eventually(() => assert.deepEqual(finished, ["second"]));

    input.value = "third";
    stop();
    await delay(new AbortController().signal);
    assert.deepEqual(finished, ["second"]);
  });
});
