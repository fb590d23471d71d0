import { buildSync } from "esbuild";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import manifest from "../../../package.json";
import { ROOT } from "../fixtures";

/** Copies the built extension into `folder`, with changes to its manifest. */
export function copyExtension(folder, changes = {}) {
  for (const part of ["dist", "docs", "media", "test/fixtures"])
    cpSync(join(ROOT, part), join(folder, part), { recursive: true });
  writeFileSync(join(folder, "package.json"), JSON.stringify({ ...manifest, ...changes }));
  return folder;
}

/** An extension host loads no TypeScript, and gives a file the API of the extension that it lies in. */
export function bundleForHost(entryPoint, extensionFolder, platform = "node") {
  const outfile = join(extensionFolder, "dist", "test", `${platform}.js`);
  const external = platform === "node" ? ["vscode", "mocha"] : ["vscode"];
  buildSync({
    entryPoints: [entryPoint],
    outfile,
    bundle: true,
    // Mocha's browser build writes to module.exports, so the entry's exports are set last.
    format: "iife",
    globalName: "entry",
    footer: { js: "module.exports = entry;" },
    platform,
    external,
    logLevel: "error",
  });
  return outfile;
}
