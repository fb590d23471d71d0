import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { eventually } from "./eventually";

export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

/** Call it in a `describe`. It gives a way to make folders with files, which go after each test. */
export function scratchFolders() {
  const made = [];
  afterEach(async () => {
    // On Windows, a process that is just ending still holds its folder.
    for (const folder of made.splice(0))
      await eventually(() => rmSync(folder, { recursive: true, force: true }));
  });
  return (files = {}, prefix = "project-") => {
    const folder = realpathSync.native(mkdtempSync(join(tmpdir(), prefix)));
    made.push(folder);
    writeFiles(folder, files);
    return folder;
  };
}

/** Every file below `folder`, with its content. */
export function contentsOf(folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
    .map((path) => [path, readFileSync(path, "latin1")]);
}

/** Makes `path` a link to the folder `target`, or skips the test where the system has no links. */
export function linkOrSkip(test, target, path) {
  mkdirSync(dirname(path), { recursive: true });
  try {
    symlinkSync(target, path, "junction");
  } catch (error) {
    if (process.platform !== "win32") throw error;
  }
  if (!existsSync(path)) test.skip();
}

/** Call it in a `describe`. It gives a way to set variables, which are put back after each test. */
export function scratchVariables() {
  const usual = new Map();
  afterEach(() => {
    for (const [name, value] of usual) {
      if (value === undefined) delete process.env[name];
      else process.env[name] = value;
    }
    usual.clear();
  });
  return (variables) => {
    for (const name of Object.keys(variables))
      if (!usual.has(name)) usual.set(name, process.env[name]);
    Object.assign(process.env, variables);
  };
}
