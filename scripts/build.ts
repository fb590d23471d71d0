// Bundles each entry point into dist/.
import { build, type BuildOptions, type Metafile, type Plugin } from "esbuild";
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

/** Loads each import that `filter` matches from the bundle `name`, instead of copying it in. */
const apart = (filter: RegExp, name: string): Plugin => ({
  name,
  setup: (bundler) =>
    bundler.onResolve({ filter }, ({ kind }) =>
      kind === "entry-point" ? undefined : { path: `./${name}.js`, external: true },
    ),
});

// Few runs need the debugging commands, and parsing them would slow every start.
const aidsApart = apart(/^\.\/aids$/, "cli-aids");
// Both halves of the command line must throw the same classes.
const errorsApart = apart(/^\.\/errors$/, "cli-errors");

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
  supported: { "dynamic-import": false },
};
const web: BuildOptions = { ...shared, platform: "browser", minify: true, plugins: [oneVsCode] };

const BUNDLES: BuildOptions[] = [
  { ...node, entryPoints: { library: "src/library.ts" } },
  {
    ...node,
    entryPoints: {
      cli: "src/cli/main.ts",
      "cli-aids": "src/cli/aids.ts",
      "cli-errors": "src/cli/errors.ts",
    },
    plugins: [aidsApart, errorsApart],
    banner: { js: "#!/usr/bin/env node" },
  },
  { ...web, format: "cjs", entryPoints: { "extension.web": "src/editor/web-main.ts" } },
  {
    ...web,
    format: "iife",
    loader: { ".svg": "dataurl" },
    entryPoints: {
      "worker.web": "src/worker/web-main.ts",
      "panel/main": "src/panel/main.tsx",
      "panel/worker": "src/panel/solving/worker.ts",
      "panel/panel": "media/panel/index.css",
    },
  },
];

/**
 * These three share most of their code, and each dynamic import gets a file of its own. esbuild
 * splits only ES modules, which VS Code cannot load, so they are converted afterwards.
 */
async function buildNodeExtension(): Promise<{ metafile: Metafile }> {
  const { metafile } = await build({
    ...node,
    entryPoints: {
      extension: "src/editor/node-main.ts",
      worker: "src/worker/node-main.ts",
      "solver-test": "src/process/main.ts",
    },
    format: "esm",
    splitting: true,
    supported: {},
    chunkNames: "shared-[hash]",
    metafile: true,
  });
  const entryPoints = Object.keys(metafile.outputs).filter((path) => path.endsWith(".js"));
  await build({ ...node, entryPoints, bundle: false, plugins: [], allowOverwrite: true });
  return { metafile };
}

async function main(): Promise<void> {
  rmSync("dist", { recursive: true, force: true });
  const results = await Promise.all([
    buildNodeExtension(),
    ...BUNDLES.map((options) => build({ ...options, metafile: true })),
  ]);
  writeFileSync("dist/README.md", detailsPage(readFileSync("README.md", "utf8")));
  writeFileSync(
    "dist/third-party-licenses.txt",
    bundledLicenses(results.map(({ metafile }) => metafile)),
  );
}

void main();
