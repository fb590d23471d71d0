// Bundles each entry point into dist/. Name some of them to build only those.
import { build, type BuildOptions } from "esbuild";

const shared: BuildOptions = {
  bundle: true,
  outdir: "dist",
  target: "es2023",
  logLevel: "warning",
  // Folds named constants into the solvers' loops, and leaves stack traces readable.
  minifySyntax: true,
};

const node: BuildOptions = { ...shared, platform: "node", format: "cjs", external: ["vscode"] };

const BUNDLES: Record<string, BuildOptions> = {
  library: { ...node, entryPoints: { library: "src/library.ts" } },
  cli: { ...node, entryPoints: { cli: "src/cli/main.ts" } },
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BUNDLES);
Promise.all(names.map((name) => build(BUNDLES[name]))).catch(() => process.exit(1));
