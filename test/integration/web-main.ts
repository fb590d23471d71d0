import "mocha/mocha.js";
import { runMocha } from "./run-mocha";

export const run = () => runMocha(globalThis.Mocha, () => import("./suite"));
