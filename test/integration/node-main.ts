import { Mocha } from "mocha";
import { runMocha } from "./run-mocha";

export const run = () =>
  runMocha(Mocha, async () => {
    await import("./suite");
    await import("./suite/leaks.test");
  });
