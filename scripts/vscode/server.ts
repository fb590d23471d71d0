// Serves VS Code to a browser on this machine only.
import { execFileSync, spawn, spawnSync, type ChildProcess } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { installVsCode } from "./install";

export interface ServerOptions {
  readonly dataFolder: string;
  readonly settings?: Record<string, unknown>;
  /** A package to install first. */
  readonly vsix?: string;
  /** Leaves workspace trust on, so that folders open in Restricted Mode. */
  readonly restricted?: boolean;
  /** Lets a recent VS Code load development and test paths. It then shows no notification. */
  readonly development?: boolean;
}

export interface WindowOptions {
  readonly folder: string;
  readonly extensionDevelopmentPath?: string;
  readonly extensionTestsPath?: string;
}

export interface Server {
  addressOf(window: WindowOptions): string;
  stop(): Promise<void>;
}

const QUIET_SETTINGS = {
  "chat.disableAIFeatures": true,
  "remote.autoForwardPorts": false,
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "workbench.startupEditor": "none",
};

// Exiting in good order is what ends the servers and their extension hosts.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(1));

export async function startServer({
  dataFolder,
  settings,
  vsix,
  restricted,
  development,
}: ServerOptions): Promise<Server> {
  const { node, serverMain } = installVsCode();
  const machine = join(dataFolder, "data", "Machine");
  mkdirSync(machine, { recursive: true });
  writeFileSync(join(machine, "settings.json"), JSON.stringify({ ...QUIET_SETTINGS, ...settings }));

  // The server gives a shell to whoever reaches it, hence loopback and a token.
  const token = randomUUID();
  const tokenFile = join(dataFolder, "token");
  writeFileSync(tokenFile, token, { mode: 0o600 });

  const env = { ...process.env, EXTENSIONS_GALLERY: "{}" };
  const base = [serverMain, "--server-data-dir", dataFolder];
  if (vsix) execFileSync(node, [...base, "--install-extension", vsix], { env, stdio: "pipe" });

  const flags = [
    ...["--host", "127.0.0.1", "--port", "0", "--connection-token-file", tokenFile],
    ...["--accept-server-license-terms", "--telemetry-level", "off"],
    ...(restricted ? [] : ["--disable-workspace-trust"]),
    ...(development ? ["--enable-smoke-test-driver"] : []),
  ];
  const child = spawn(node, [...base, ...flags], {
    env,
    detached: process.platform !== "win32",
    stdio: ["ignore", "pipe", "ignore"],
  });
  const kill = (): void => killTree(child);
  process.once("exit", kill);
  const authority = `127.0.0.1:${await portOf(child)}`;

  return {
    addressOf: (window) => addressOf(authority, token, window),
    async stop() {
      process.off("exit", kill);
      const exited = child.exitCode === null && once(child, "exit");
      kill();
      await exited;
    },
  };
}

function portOf(child: ChildProcess): Promise<string> {
  return new Promise((resolve, reject) => {
    child.once("error", reject);
    child.once("exit", (code) => reject(new Error(`The VS Code server exited with code ${code}.`)));
    createInterface(child.stdout!).on("line", (line) => {
      const port = /listening on (\d+)/.exec(line)?.[1];
      if (port) resolve(port);
    });
  });
}

function addressOf(authority: string, token: string, { folder, ...paths }: WindowOptions): string {
  const remote = Object.entries(paths)
    .filter(([, path]) => path !== undefined)
    .map(([key, path]) => [key, `vscode-remote://${authority}${pathToFileURL(path).pathname}`]);
  const query = new URLSearchParams({
    tkn: token,
    folder: decodeURIComponent(pathToFileURL(folder).pathname),
    payload: JSON.stringify([...remote, ["skipWelcome", "true"]]),
  });
  return `http://${authority}/?${query}`;
}

/** Extension hosts outlive the server, so its whole tree has to go. */
function killTree({ pid, exitCode }: ChildProcess): void {
  if (pid === undefined || exitCode !== null) return;
  if (process.platform === "win32") spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
  else process.kill(-pid, "SIGKILL");
}
