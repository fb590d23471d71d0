import { readFileSync } from "node:fs";
import { join } from "node:path";

export const ROOT = join(__dirname, "..", "..");

export const fixturePath = (...parts) => join(ROOT, "test", "fixtures", ...parts);
export const fixtureText = (...parts) => readFileSync(fixturePath(...parts), "utf8");
export const toRows = (text) => text.trimEnd().split(/\r?\n/);

/** Small grids with their answers; most expose one common mistake. */
export const CASES = JSON.parse(fixtureText("cases", "answers.json")).map((entry) => {
  const text = fixtureText("cases", entry.file);
  return { ...entry, text, rows: toRows(text) };
});

/** The same two grids as people save and paste them, and broken ones. */
export const FORMS = JSON.parse(fixtureText("forms", "expected.json"));
