// Bundles each entry point into dist/.
import { build, type BuildOptions, type Plugin } from "esbuild";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { detailsPage } from "./details-page";
import { bundledLicenses } from "./licenses";

const shared: BuildOptions = {
  bundle: true,
  outdir: "dist",
  target: "es2023",
  logLevel: "warning",
  // This folds named constants into the solvers' loops. Names stay, for the sake of stack traces.
  minifySyntax: true,
  minifyWhitespace: true,
  lineLimit: 200,
  sourcemap: process.argv.includes("--source-maps"),
};

/** Left alone, every file that imports the API makes its own copy of it, which slows activation. */
const oneVsCode: Plugin = {
  name: "one-vscode",
  setup(bundler) {
    bundler.onResolve({ filter: /^vscode$/ }, ({ path, namespace }) =>
      namespace === "api" ? { path, external: true } : { path, namespace: "api" },
    );
    bundler.onLoad({ filter: /^/, namespace: "api" }, () => ({
      contents: 'export * from "vscode";',
    }));
  },
};

const node: BuildOptions = {
  ...shared,
  platform: "node",
  format: "cjs",
  plugins: [oneVsCode],
};
const web: BuildOptions = { ...shared, platform: "browser", minify: true, plugins: [oneVsCode] };

const BUNDLES: BuildOptions[] = [
  {
    ...node,
    entryPoints: {
      extension: "src/hosts/node-extension.ts",
      worker: "src/hosts/node-worker.ts",
      "solver-test": "src/aids/solver-test/node/main.ts",
      library: "src/library.ts",
    },
  },
  { ...node, entryPoints: { cli: "src/cli/main.ts" }, banner: { js: "#!/usr/bin/env node" } },
  { ...web, format: "cjs", entryPoints: { "extension.web": "src/hosts/web-extension.ts" } },
  {
    ...web,
    format: "iife",
    loader: { ".svg": "dataurl" },
    entryPoints: {
      "worker.web": "src/hosts/web-worker.ts",
      "panel/main": "src/webview/main.tsx",
      "panel/worker": "src/webview/solving/worker.ts",
      "panel/panel": "media/panel/index.css",
    },
  },
];

async function main(): Promise<void> {
  rmSync("dist", { recursive: true, force: true });
  const results = await Promise.all(
    BUNDLES.map((options) => build({ ...options, metafile: true })),
  );
  writeFileSync("dist/README.md", detailsPage(readFileSync("README.md", "utf8")));
  writeFileSync(
    "dist/third-party-licenses.txt",
    bundledLicenses(results.map(({ metafile }) => metafile)),
  );
}

void main();
