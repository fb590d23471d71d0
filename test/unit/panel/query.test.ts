import assert from "node:assert/strict";
import { setImmediate as settled } from "node:timers/promises";
import { effect, signal } from "@preact/signals";
import { Query } from "../../../src/panel/solving/query";

/** A query whose jobs end when the test says so. */
function manualQuery() {
  const input = signal("first");
  const [jobs, published] = [new Map(), []];
  const query = new Query(() => {
    const name = input.value;
    return name && (() => new Promise((resolve, reject) => jobs.set(name, { resolve, reject })));
  });
  effect(() => void published.push(query.result.value));
  return { input, jobs, published, query };
}

describe("a query", () => {
  it("drops the result of an overtaken job, and starts only the newest of those waiting", async () => {
    const { input, jobs, published, query } = manualQuery();
    await settled();
    input.value = "second";
    input.value = "third";
    jobs.get("first").resolve(1);
    await settled();
    assert.deepEqual([...jobs.keys()], ["first", "third"]);
    assert.equal(query.busy.value, true);

    jobs.get("third").resolve(3);
    await settled();
    assert.deepEqual(published, [undefined, 3]);
    assert.equal(query.busy.value, false);
  });

  it("publishes nothing once it is no longer wanted", async () => {
    for (const end of [({ input }) => (input.value = undefined), ({ query }) => query.dispose()]) {
      const manual = manualQuery();
      await settled();
      end(manual);
      manual.jobs.get("first").resolve(1);
      await settled();
      assert.deepEqual(manual.published, [undefined]);
    }
  });

  it("reports a failure, and recovers with the next job", async () => {
    const { input, jobs, query } = manualQuery();
    await settled();
    jobs.get("first").reject(new Error("Out of memory"));
    await settled();
    assert.match(query.failure.value, /Out of memory/);

    input.value = "second";
    await settled();
    jobs.get("second").resolve(2);
    await settled();
    assert.deepEqual([query.result.value, query.failure.value], [2, undefined]);
  });
});
