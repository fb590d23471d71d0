import { Mocha } from "mocha";
import { runMocha } from "./run-mocha";

export const run = () =>
  runMocha(Mocha, async () => {
    // First, so that no garbage of the other tests pads its baseline.
    await import("./suite/leaks.test");
    await import("./suite");
  });
