/** Runs the suites that `load` declares, and rejects if one fails or none ran. */
export async function runMocha(Mocha, load) {
  const mocha = new Mocha({ ui: "bdd", reporter: "spec", color: false, timeout: 180_000 });
  mocha.suite.emit("pre-require", globalThis, undefined, mocha);
  await load();
  const { stats } = await new Promise((resolve) => {
    const runner = Mocha.prototype.run.call(mocha, () => resolve(runner));
  });
  if (stats.failures > 0 || stats.passes === 0)
    throw new Error(`${stats.failures} of ${stats.tests} tests failed.`);
}
