// The rules for dependency-cruiser. They are made from the tree in docs/architecture.md, so that
// the page cannot drift from the code.
import { readdirSync, readFileSync } from "node:fs";

const PAGE = "docs/architecture.md";
const INDENT = 2;

/** Paths such as "src/grid/" and "src/library.ts", in the page's order. */
function documentedTree() {
  const [, block] = /^```text\n(src\/\n[^`]*)```/m.exec(readFileSync(PAGE, "utf8"));
  const names = [];
  return Array.from(block.matchAll(/^( *)(\S+)/gm), ([, indent, name]) => {
    names.splice(indent.length / INDENT, Infinity, name);
    return names.join("");
  });
}

function foldersIn(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => `${folder}${name}/`)
    .flatMap((path) => [path, ...foldersIn(path)]);
}

const tree = documentedTree();
const looseFiles = readdirSync("src").filter((name) => /\.tsx?$/.test(name));
const onDisk = ["src/", ...foldersIn("src/"), ...looseFiles.map((name) => `src/${name}`)];
const differences = [
  ...onDisk.filter((path) => !tree.includes(path)).map((path) => `lacks ${path}`),
  ...tree.filter((path) => !onDisk.includes(path)).map((path) => `has no ${path} behind it`),
];
if (differences.length > 0) throw new Error(`The tree in ${PAGE} ${differences.join(", and ")}.`);

const layers = tree.filter((path) => /^src\/[^/]+\/?$/.test(path));
const starting = (...paths) => `^(${paths.join("|")})`;
const forbid = (name, from, to) => ({ name, severity: "error", from, to });

const WITH_NODE = starting(
  "src/worker/node-",
  "src/aids/solver-test/node/",
  "src/cli/",
  "src/editor/aids/solver-test/",
  "src/hosts/node-",
);

export default {
  // Imports of types count too.
  options: { tsPreCompilationDeps: true, doNotFollow: "node_modules" },
  forbidden: [
    forbid("no-circles", {}, { circular: true }),
    ...layers
      .slice(0, -1)
      .map((layer, index) =>
        forbid(
          "only-layers-above",
          { path: starting(layer) },
          { path: starting(...layers.slice(index + 1)) },
        ),
      ),
    forbid(
      "the-core-never-meets-the-aids",
      { path: starting("src/editor/"), pathNot: starting("src/editor/aids/") },
      { path: "/aids/" },
    ),
    forbid("beam-apart-from-guard", { path: "/beam/" }, { path: "/guard/" }),
    forbid("guard-apart-from-beam", { path: "/guard/" }, { path: "/beam/" }),
    forbid(
      "vscode-only-in-the-editor",
      { pathNot: starting("src/editor/", "src/hosts/") },
      { path: "^vscode$|/@types/vscode/" },
    ),
    forbid("node-only-where-it-runs", { pathNot: WITH_NODE }, { dependencyTypes: ["core"] }),
  ],
};
