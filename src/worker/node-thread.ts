import { Worker } from "node:worker_threads";
import type { StartThread } from "./thread";

export function nodeThreads(bundlePath: string): StartThread {
  return (onDeath) => {
    const worker = new Worker(bundlePath);
    worker.on("error", onDeath);
    worker.on("exit", (code) => onDeath(new Error(`The worker exited with code ${code}.`)));
    return {
      post: (message) => worker.postMessage(message),
      listen: (listener) => worker.on("message", listener),
      terminate: () => void worker.terminate(),
    };
  };
}
