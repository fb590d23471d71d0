// Times the built product and prints the figures as Markdown. A wrong answer stops the run.
import { cpus, totalmem } from "node:os";
import { parseArgs } from "node:util";
import { folderInputs } from "./inputs";
import type { Section, Settings } from "./section";
import { cold } from "./sections/cold";
import { commandLine } from "./sections/command-line";
import { editor } from "./sections/editor";
import { families } from "./sections/families";
import { growth } from "./sections/growth";
import { keystrokes } from "./sections/keystrokes";
import { large } from "./sections/large";
import { library } from "./sections/library";
import { memory } from "./sections/memory";
import { panel } from "./sections/panel";

const SECTIONS: readonly Section[] = [
  library,
  large,
  growth,
  families,
  memory,
  cold,
  commandLine,
  editor,
  keystrokes,
  panel,
];

const USAGE = `Usage: npm run bench -- [FOLDER] [--peer EXECUTABLE]... [--only SECTION,...] [--seed N]
Sections: ${SECTIONS.map(({ name }) => name).join(", ")}`;

function readArguments(): { sections: readonly Section[]; settings: Settings } {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      peer: { type: "string", multiple: true, default: [] },
      only: { type: "string" },
      seed: { type: "string", default: "1" },
    },
  });
  if (positionals.length > 1) throw new Error("Name one folder at most.");
  if (!/^\d+$/.test(values.seed)) throw new Error("The seed must be a whole number.");
  const settings = {
    seed: Number(values.seed),
    peers: values.peer,
    files: positionals.flatMap(folderInputs),
  };
  return { sections: values.only?.split(",").map(sectionNamed) ?? SECTIONS, settings };
}

function sectionNamed(name: string): Section {
  const section = SECTIONS.find((candidate) => candidate.name === name);
  if (!section) throw new Error(`There is no section "${name}".`);
  return section;
}

function describeHardware(): string {
  const cores = cpus();
  const gibibytes = Math.round(totalmem() / 2 ** 30);
  const system = `${process.platform} ${process.arch}, Node ${process.version}`;
  return `${cores.length} × ${cores[0]?.model ?? "unknown"}, ${gibibytes} GiB, ${system}`;
}

async function main() {
  let request: ReturnType<typeof readArguments>;
  try {
    request = readArguments();
  } catch (error) {
    console.error(`${(error as Error).message}\n${USAGE}`);
    process.exitCode = 2;
    return;
  }
  console.log(`# Benchmark\n\n${describeHardware()}. Seed ${request.settings.seed}.`);
  for (const section of request.sections) {
    console.log(`\n## ${section.title}\n\n${section.method}`);
    for await (const block of section.run(request.settings)) console.log(`\n${block}`);
  }
}

void main();
