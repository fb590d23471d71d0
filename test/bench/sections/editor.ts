import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundleForHost, copyExtension } from "../../support/vscode/extension-copy";
import { runInHost } from "../../support/vscode/in-host";
import { startSession } from "../../support/vscode/session";
import { generatedInput } from "../inputs";
import { duration, ratio, table } from "../markdown";
import type { Section } from "../section";
import { LARGE_SIDE, LARGEST_SIDE, REAL_LIKE, SUBJECTS } from "../subjects";

/** About the largest grid that is solved on the extension host's own thread. */
const LARGEST_IN_HOST = 220;
/** How many grids of each puzzle are timed. The first has the usual size. */
const SIZES = 4;

async function measureInHost(inputs) {
  const session = await startSession({
    development: true,
    settings: { "editor.links": false, "workbench.editorLargeFileConfirmation": 100 },
  });
  try {
    const files = inputs.map(({ text, answers }, index) => {
      const path = join(session.folder, `${index}.grid`);
      writeFileSync(path, text);
      return { path, answers };
    });
    writeFileSync(join(session.folder, "files.json"), JSON.stringify(files));
    // With no activation event, the extension waits for the benchmark to start it.
    const copy = copyExtension(join(session.scratch, "extension"), { activationEvents: [] });
    const extensionTestsPath = bundleForHost(join(__dirname, "..", "editor", "in-host.ts"), copy);
    const log = [];
    await runInHost(session, { extensionDevelopmentPath: copy, extensionTestsPath }, (line) =>
      log.push(line),
    );
    const figures = /^figures (.*)$/m.exec(log.join("\n"));
    if (!figures) throw new Error(log.join("\n"));
    return JSON.parse(figures[1]);
  } finally {
    await session.close();
  }
}

export const editor: Section = {
  name: "editor",
  title: "In the extension host",
  method:
    "Timed through VS Code's API with the panel open, so each figure includes the round trips to the workbench. " +
    "An edit is a break and its repair, up to the right answers.",
  async *run({ seed }) {
    const inputs = SUBJECTS.flatMap((subject) => [
      generatedInput(subject, REAL_LIKE, subject.puzzle.usualSize, seed),
      generatedInput(subject, "dense", LARGEST_IN_HOST, seed),
      generatedInput(subject, REAL_LIKE, LARGE_SIDE, seed),
      generatedInput(subject, REAL_LIKE, LARGEST_SIDE, seed),
    ]);
    const { activation, grids, otherFile } = await measureInHost(inputs);
    yield table(
      grids.map(({ command, edit, hover, pauses }, index) => ({
        Grid: `${inputs[index].subject.puzzle.id}, ${inputs[index].name}`,
        "Open, energize, answers": duration(command),
        Edit: duration(edit),
        "Against usual size": ratio(edit / grids[index - (index % SIZES)].edit),
        Hover: duration(hover),
        "Longest block": duration(pauses.longest),
      })),
    );
    yield `Activation: ${duration(activation)}.`;
    yield (
      `Typing in 16 MB that are no grid: ${duration(otherFile.keystroke)} a key in Energize Grid. ` +
      `The host's longest block meanwhile, from VS Code's own extensions: ${duration(otherFile.pauses.longest)}.`
    );
  },
};
