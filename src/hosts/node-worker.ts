import { parentPort } from "node:worker_threads";
import { AidsAnalysis } from "../aids/aids-analysis";
import { serve } from "../worker/client";

serve(
  {
    post: (message) => parentPort?.postMessage(message),
    listen: (listener) => parentPort?.on("message", listener),
  },
  new AidsAnalysis(),
);
