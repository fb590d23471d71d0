import type { Port, StartThread } from "./thread";

/** Inside a worker: the line to the thread that started it. */
export const parentPort: Port = {
  post: (message) => postMessage(message),
  listen: (listener) => addEventListener("message", (event) => listener(event.data)),
};

/** Neither the web extension host nor a webview can start a worker from a file, only from a Blob. */
export function webThreads(readBundle: () => PromiseLike<Uint8Array>): StartThread {
  let address: Promise<string> | undefined;
  const loadBundle = async (): Promise<string> =>
    URL.createObjectURL(new Blob([(await readBundle()).slice()], { type: "text/javascript" }));

  return (onDeath) => {
    const started = (address ??= loadBundle()).then((url) => {
      const worker = new Worker(url);
      worker.onerror = (event) => {
        // A worker that is ended while it loads fails too, and that is not the host's concern.
        event.preventDefault();
        onDeath(new Error(event.message));
      };
      return worker;
    });
    const whenStarted = (use: (worker: Worker) => void): void =>
      void started.then(use).catch(onDeath);
    return {
      post: (message) => whenStarted((worker) => worker.postMessage(message)),
      listen: (listener) =>
        whenStarted((worker) => (worker.onmessage = (event) => listener(event.data))),
      terminate: () => whenStarted((worker) => worker.terminate()),
    };
  };
}
