// Fetches a real VS Code into the git-ignored cache. The npm package code-server holds the whole
// workbench and extension host, and any browser can show it.
import { execSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

export const ROOT = join(__dirname, "..", "..");
export const CACHE = join(ROOT, ".cache");

const RELEASES = {
  /** The version in `engines.vscode`. */
  oldest: { codeServer: "4.100.3", ownNode: undefined },
  recent: { codeServer: "4.139.1", ownNode: "24.24.0" },
};

export interface Installation {
  readonly node: string;
  readonly serverMain: string;
}

/** The oldest supported VS Code, or with TEST_VSCODE=recent a recent one. */
export function installVsCode(): Installation {
  const { codeServer, ownNode } =
    RELEASES[process.env.TEST_VSCODE === "recent" ? "recent" : "oldest"];
  const folder = join(CACHE, `code-server-${codeServer}`);
  const vscode = join(folder, "node_modules", "code-server", "lib", "vscode");
  const complete = join(folder, "complete");

  if (!existsSync(complete)) {
    console.error(`Fetching code-server ${codeServer} into ${folder}`);
    // Of the native modules only the terminal's is needed, so no install script has to run.
    install(folder, { "code-server": codeServer }, "--ignore-scripts");
    for (const part of [vscode, join(vscode, "extensions")])
      npm(part, "install", "--ignore-scripts", "--omit=dev");
    if (ownNode) install(join(folder, "runtime"), { node: ownNode });
    writeFileSync(complete, "");
  }

  buildTerminal(join(vscode, "node_modules", "node-pty"));

  const binary = process.platform === "win32" ? "node.exe" : "node";
  return {
    node: ownNode
      ? join(folder, "runtime", "node_modules", "node", "bin", binary)
      : process.execPath,
    serverMain: join(vscode, "out", "server-main.js"),
  };
}

/** It needs a C++ compiler and Python. Without them, all but the terminal works. */
function buildTerminal(folder: string): void {
  if (existsSync(join(folder, "build", "Release", "pty.node"))) return;
  console.error("Building the terminal's module");
  // The module uses Node-API, so the headers beside this Node serve the other release's too.
  const prefix = dirname(dirname(process.execPath));
  const headers = existsSync(join(prefix, "include", "node")) ? { npm_config_nodedir: prefix } : {};
  const { status, stderr } = spawnSync('npm exec --call "node-gyp rebuild"', {
    shell: true,
    cwd: folder,
    env: { ...process.env, ...headers },
    encoding: "utf8",
  });
  if (status !== 0) console.error(`${stderr.slice(-1000)}\nThis VS Code will have no terminal.`);
}

function install(folder: string, dependencies: Record<string, string>, ...flags: string[]): void {
  mkdirSync(folder, { recursive: true });
  const manifest = { private: true, dependencies, allowScripts: { node: true } };
  writeFileSync(join(folder, "package.json"), JSON.stringify(manifest));
  npm(folder, "install", ...flags);
}

function npm(cwd: string, ...args: string[]): void {
  execSync(`npm ${args.join(" ")} --no-audit --no-fund --loglevel=error`, {
    cwd,
    // Standard output is left to the caller, such as the benchmark with its tables.
    stdio: ["ignore", process.stderr, process.stderr],
  });
}
