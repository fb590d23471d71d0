// Times the built product and prints the tables behind docs/performance.md. A wrong answer stops the run.
import { cpus, totalmem } from "node:os";
import { parseArgs } from "node:util";
import { folderInputs } from "./inputs";
import { duration } from "./markdown";
import type { Section, Settings } from "./section";
import { editor } from "./sections/editor";
import { families } from "./sections/families";
import { growth } from "./sections/growth";
import { keystrokes } from "./sections/keystrokes";
import { memory } from "./sections/memory";
import { panel } from "./sections/panel";
import { peers } from "./sections/peers";
import { regrouping } from "./sections/regrouping";
import { start } from "./sections/start";

const SECTIONS: readonly Section[] = [
  peers,
  growth,
  families,
  regrouping,
  memory,
  start,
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
  console.log(`## Results\n\n${describeHardware()}. Seed ${request.settings.seed}.`);
  for (const section of request.sections) {
    const began = performance.now();
    console.log(`\n### ${section.title}\n\n${section.method}`);
    for await (const block of section.run(request.settings)) console.log(`\n${block}`);
    console.error(`(${section.name} took ${duration(performance.now() - began)})`);
  }
}

void main();
