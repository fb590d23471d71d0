// Bundles each entry point into dist/. Name some of them to build only those.
import { build, type BuildOptions, type Plugin } from "esbuild";

const shared: BuildOptions = {
  bundle: true,
  outdir: "dist",
  target: "es2023",
  logLevel: "warning",
  // Folds named constants into the solvers' loops, and leaves stack traces readable.
  minifySyntax: true,
};

/** Loads each import that `filter` matches from the bundle `name`, instead of copying it in. */
const apart = (filter: RegExp, name: string): Plugin => ({
  name,
  setup: (bundler) =>
    bundler.onResolve({ filter }, ({ kind }) =>
      kind === "entry-point" ? undefined : { path: `./${name}.js`, external: true },
    ),
});

// Few runs need execa or the debugging commands, and parsing them would slow every start.
const execaApart = apart(/^execa$/, "execa");
const aidsApart = apart(/^\.\/aids$/, "cli-aids");
// Both halves of the command line must throw the same classes.
const errorsApart = apart(/^\.\/errors$/, "cli-errors");

const node: BuildOptions = {
  ...shared,
  platform: "node",
  format: "cjs",
  external: ["vscode"],
  plugins: [execaApart],
  supported: { "dynamic-import": false },
};
const web: BuildOptions = { ...shared, platform: "browser", minify: true, external: ["vscode"] };

const BUNDLES: Record<string, BuildOptions> = {
  extension: { ...node, entryPoints: { extension: "src/editor/node-main.ts" } },
  worker: { ...node, entryPoints: { worker: "src/worker/node-main.ts" } },
  "extension.web": {
    ...web,
    format: "cjs",
    entryPoints: { "extension.web": "src/editor/web-main.ts" },
  },
  "worker.web": { ...web, format: "iife", entryPoints: { "worker.web": "src/worker/web-main.ts" } },
  panel: {
    ...web,
    format: "iife",
    outdir: "dist/panel",
    loader: { ".svg": "dataurl" },
    entryPoints: {
      main: "src/panel/main.tsx",
      worker: "src/panel/solving/worker.ts",
      panel: "media/panel.css",
    },
  },
  execa: { ...node, entryPoints: { execa: "execa" } },
  library: { ...node, entryPoints: { library: "src/library.ts" } },
  cli: {
    ...node,
    entryPoints: {
      cli: "src/cli/main.ts",
      "cli-aids": "src/cli/aids.ts",
      "cli-errors": "src/cli/errors.ts",
    },
    plugins: [execaApart, aidsApart, errorsApart],
    banner: { js: "#!/usr/bin/env node" },
  },
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BUNDLES);
Promise.all(names.map((name) => build(BUNDLES[name]))).catch(() => process.exit(1));
