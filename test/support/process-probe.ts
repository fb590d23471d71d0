import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";
import { nodeCommand } from "./solvers";

export const probeCommand = (rest) => nodeCommand(join(__dirname, "process-probe.mjs"), rest);

/** Waits for a hanging probe to connect. Its connection closes only when its process ends. */
export async function watchProbe() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const started = once(server, "connection");
  const ended = started.then(([socket]) => {
    server.close();
    return new Promise((resolve) => socket.on("error", resolve).on("close", resolve).resume());
  });
  return { port: server.address().port, started, ended };
}
