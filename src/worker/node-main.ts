import { parentPort } from "node:worker_threads";
import { DebuggingAnalysis } from "../analysis/debugging-analysis";
import { serve } from "./client";

serve(
  {
    post: (message) => parentPort?.postMessage(message),
    listen: (listener) => parentPort?.on("message", listener),
  },
  new DebuggingAnalysis(),
);
