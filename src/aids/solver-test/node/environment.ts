// The variables that a program runs with in a copy, and the few tools that they lead to.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { IS_WINDOWS } from "./command-line";
import { upFrom } from "./paths";

export const GRID_FILE = "ENERGIZE_GRID_FILE";
export const TOOLS = "ENERGIZE_GRID_TOOLS";
/** With this set, Python opens the grid as its standard input, for which its debugger has no setting. */
export const OPENS_GRID = "ENERGIZE_GRID_OPENS_GRID";
/** A script among the tools that runs its arguments with the grid as standard input. */
export const ON_GRID = IS_WINDOWS ? "on-grid.cmd" : "on-grid";

const EDITOR_VARIABLES = /^(ELECTRON_|VSCODE_)/;
const FIXED_VARIABLES = {
  // What it printed before a hang or a crash is then not lost.
  PYTHONUNBUFFERED: "1",
  PYTHONIOENCODING: "utf-8",
  // A grid inside a module changes faster than the cache notices.
  PYTHONDONTWRITEBYTECODE: "1",
  // Otherwise `uv run` installs the copy into the person's own environment.
  UV_NO_SYNC: "1",
  ENERGIZE_GRID_NODE: process.execPath,
};

/** `node` is last on PATH, for whoever has none: the editor can run as Node. */
const SCRIPTS: Record<string, string> = IS_WINDOWS
  ? {
      "node.cmd": '@setlocal\r\n@set ELECTRON_RUN_AS_NODE=1\r\n@"%ENERGIZE_GRID_NODE%" %*\r\n',
      [ON_GRID]: `@%* < "%${GRID_FILE}%"\r\n`,
    }
  : {
      node: '#!/bin/sh\nELECTRON_RUN_AS_NODE=1 exec "$ENERGIZE_GRID_NODE" "$@"\n',
      [ON_GRID]: `#!/bin/sh\nexec "$@" < "$${GRID_FILE}"\n`,
    };

/** Python loads this at its start. An editable install leads into the project, by a path or by a finder. */
const SITE_CUSTOMIZE = `
import os, sys

if os.environ.pop("${OPENS_GRID}", None):
    os.dup2(os.open(os.environ["${GRID_FILE}"], os.O_RDONLY), 0)

sys.path[:] = [path for path in sys.path if path != os.path.dirname(__file__)]
this = sys.modules.pop(__name__)
try:
    import sitecustomize  # the one that this file hides
except ImportError:
    sys.modules[__name__] = this

def moved(path):
    real = os.path.realpath(path)
    for root, copy in ROOTS:
        if (real + os.sep).startswith(root + os.sep):
            new = copy + real[len(root):]
            if os.path.exists(new) and os.path.realpath(new) != real:
                return new
    return path

class CopyFinder:
    def find_spec(self, name, path=None, target=None):
        for finder in sys.meta_path[sys.meta_path.index(self) + 1:]:
            spec = hasattr(finder, "find_spec") and finder.find_spec(name, path, target)
            if spec and spec.has_location and moved(spec.origin) != spec.origin:
                from importlib.util import spec_from_file_location
                return spec_from_file_location(name, moved(spec.origin))
            if spec:
                return spec

sys.path[:] = [moved(path) for path in sys.path]
sys.meta_path.insert(0, CopyFinder())
`;

/** `roots` pairs each folder of the project with its copy. */
export function writeTools(folder: string, roots: readonly (readonly string[])[]): void {
  mkdirSync(folder, { recursive: true });
  const python = `# coding: utf-8\nROOTS = ${JSON.stringify(roots)}${SITE_CUSTOMIZE}`;
  for (const [name, text] of Object.entries({ ...SCRIPTS, "sitecustomize.py": python }))
    writeFileSync(join(folder, name), text, { mode: 0o755 });
}

interface Places {
  readonly cwd: string;
  readonly tools: string;
  readonly gridFile: string;
  readonly firstOnPath?: string;
  /** Leads a path into the copy, and leaves any other text as it is. */
  readonly move: (path: string) => string;
}

export function environmentOf({
  cwd,
  tools,
  gridFile,
  firstOnPath,
  move,
}: Places): NodeJS.ProcessEnv {
  const env: NodeJS.ProcessEnv = {};
  for (const [name, value = ""] of Object.entries(process.env)) {
    if (EDITOR_VARIABLES.test(name)) continue;
    // Windows has one variable for Path and PATH.
    env[IS_WINDOWS ? name.toUpperCase() : name] = value.split(delimiter).map(move).join(delimiter);
  }
  // This overrules a shared folder in Cargo's settings, where the person would find our build.
  const crate = upFrom(cwd).find((folder) => existsSync(join(folder, "Cargo.lock")));
  const target = join(crate ?? "", "target");
  return {
    ...env,
    ...FIXED_VARIABLES,
    PWD: cwd,
    PATH: [firstOnPath, env.PATH, tools].filter(Boolean).join(delimiter),
    PYTHONPATH: [tools, env.PYTHONPATH].filter(Boolean).join(delimiter),
    CARGO_TARGET_DIR: target,
    CARGO_BUILD_BUILD_DIR: target,
    [GRID_FILE]: gridFile,
    [TOOLS]: tools,
  };
}
