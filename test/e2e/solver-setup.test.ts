import assert from "node:assert/strict";
import { renameSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { gridToText } from "../../src/grid/grid";
import { guard } from "../../src/puzzles/guard";
import { eventually } from "../support/eventually";
import { fixtureText } from "../support/fixtures";
import { writeFiles } from "../support/folders";
import { SOLVER_PROJECTS } from "../support/solver-projects";
import { debugpyExtension, pythonWithDebugpy } from "../support/vscode/debugpy";
import { PanelDriver } from "../support/vscode/panel";
import { acceptCommand } from "../support/vscode/solver-test";
import { openWorkbench } from "../support/vscode/workbench";

const INPUT = gridToText(guard.generate(30, 30, 1));
/** Right in part 1. No command is proposed for Perl, and this one needs a day and a part. */
const SOLVER = String.raw`my $example = <<'END';
${fixtureText("cases", "guard-example.txt").trim()}
END
my ($day, $part) = @ARGV or die "Usage: run.pl DAY PART\n";
open my $file, "<", "../inputs/$day.txt" or die "No input for day $day\n";
my (%tiles, %seen, $x, $y);
while (my $row = <$file>) {
  chomp $row;
  $tiles{$_, $.} = substr $row, $_, 1 for 0 .. length($row) - 1;
  ($x, $y) = (index($row, "^"), $.) if $row =~ /\^/;
}
my ($dx, $dy) = (0, -1);
while ($tiles{$x, $y}) {
  $seen{$x, $y} = 1;
  if ($tiles{$x + $dx, $y + $dy} eq "#") { ($dx, $dy) = (-$dy, $dx) } else { $x += $dx; $y += $dy }
}
print "Part $part: ", scalar(keys %seen), "\n";
`;

/** One too low in part 1. */
const PYTHON_SOLVER = `tiles = {x + y * 1j: tile for y, row in enumerate(open(0)) for x, tile in enumerate(row.strip())}
at, step, seen = next(at for at in tiles if tiles[at] == "^"), -1j, set()
while at in tiles:
    seen.add(at)
    if tiles.get(at + step) == "#": step *= 1j
    else: at += step
print("Part 1:", len(seen) - 1)
`;

describe("Setting up Test My Solver @long", () => {
  let workbench, page, panel, box;
  before(async () => {
    const shell = { path: "bash", env: { HISTFILE: "" } };
    const settings = {
      "terminal.integrated.profiles.linux": { bash: shell },
      "terminal.integrated.profiles.osx": { bash: shell },
      "terminal.integrated.defaultProfile.linux": "bash",
      "terminal.integrated.defaultProfile.osx": "bash",
      "terminal.integrated.gpuAcceleration": "off",
    };
    workbench = await openWorkbench({ settings, alongside: debugpyExtension() });
    [page, panel] = [workbench.page, new PanelDriver(workbench)];
    box = workbench.quickInput.locator("input[type=text]");
    writeFiles(workbench.folder, { "inputs/6.txt": INPUT });
  });
  after(() => workbench?.close());

  const offered = async () =>
    (await workbench.quickInput.locator(".monaco-list-row .label-name").allInnerTexts()).map(
      (text) => text.trim(),
    );
  async function runInTerminal(line, printed) {
    await page.locator(".terminal-wrapper.active .xterm").click();
    await page.keyboard.type(`${line}\n`);
    await page.locator(".xterm-rows").getByText(printed).first().waitFor();
  }

  it("takes no tiny example of ours for the input", async () => {
    await workbench.open("example.txt", fixtureText("cases", "guard-example.txt"));
    await workbench.run("Grid: Check My Answer");
    await workbench.pick("Part 2");
    await workbench.answer("What does your program give", "7");
    await panel.pressButton("Open Grid");
    await page
      .locator(".editor-group-container.active .tab.active", { hasText: ".grid" })
      .waitFor();
    await workbench.run("Grid: Test My Solver");
    await workbench.expectNotification(/^Open your solver, or the input that it reads, first/);
    await workbench.reset();
  });

  it("with nothing to go by, asks for a run in the terminal and takes it up", async () => {
    await workbench.open("my perl/run.pl", SOLVER);
    await workbench.run("Terminal: Create New Terminal");
    await page.locator(".terminal-command-decoration").first().waitFor();
    await workbench.run("Grid: Test My Solver");
    await workbench.quickInput.getByText("run.pl on 6.txt").waitFor();
    assert.match(
      await box.getAttribute("placeholder"),
      /^Run your solver once in the terminal, or type/,
    );
    assert.equal(await box.inputValue(), "");

    await runInTerminal(String.raw`cd my\ perl && perl run.pl`, "Usage: run.pl");
    await eventually(async () =>
      assert.equal(await box.inputValue(), String.raw`cd my\ perl && perl run.pl`),
    );
    await workbench.accept();
    await panel.expectText(".card-summary", /^Your solver cannot start/);
    await panel.expectText(".card pre", /Usage: run\.pl DAY PART/);
  });

  it("offers the command that was run, in its folder and its shell, and tests it without typing", async () => {
    await runInTerminal("time perl run.pl 6 1", /Part 1: \d+/);
    await panel.pressButton("Change Command or Input");
    await eventually(async () =>
      assert.deepEqual(await offered(), [
        "cd 'my perl' && time perl run.pl 6 1",
        String.raw`cd my\ perl && perl run.pl`,
        "Another command",
        "Another input",
      ]),
    );
    await workbench.accept();
    await acceptCommand(workbench);
    await panel.expectText(".card-summary", /right on your input/);
  });

  it("says that the input has moved, and asks for it", async () => {
    renameSync(
      join(workbench.folder, "inputs", "6.txt"),
      join(workbench.folder, "inputs", "06.txt"),
    );
    await panel.button("Run Again").click();
    await panel.expectText(".card-summary", /^Your input is no longer at .*6\.txt/);
    await runInTerminal("clear; perl run.pl 06 1", /Part 1: \d+/);
    await panel.pressButton("Change Command or Input");
    await workbench.pick("Another input");
    await workbench.pick("inputs/06.txt");
    await workbench.pick("run.pl 06 1");
    await acceptCommand(workbench);
    await panel.expectText(".card-summary", /right on your input/);
  });

  it("debugs a Python solver that reads standard input", async () => {
    await workbench.reset();
    await workbench.open("inputs/day06.py", PYTHON_SOLVER);
    await workbench.goTo(4, 1);
    await page.keyboard.press("F9");
    await workbench.run("Grid: Test My Solver");
    await workbench.pick("Another command");
    await workbench.answer("Turn off any", `"${pythonWithDebugpy()}" inputs/day06.py`);
    await panel.button("Run Again").waitFor();
    await panel.pressButton("Debug");
    await workbench.expectPausedAt(4);
    assert.equal(await page.locator(".tab", { hasText: "day06.py" }).count(), 1);
    await workbench.run("Debug: Stop");
  });

  it("debugs a solver that reads standard input in a folder opened through a link, and restarts with a saved edit", async () => {
    const link = join(workbench.folder, "..", "link");
    const { code, input } = SOLVER_PROJECTS["named-beam"];
    writeFiles(workbench.folder, { "beam/input.txt": input });
    symlinkSync(join(workbench.folder, "beam"), link, "junction");
    const address = new URL(page.url());
    address.searchParams.set("folder", link);
    await page.goto(address.href);
    workbench.folder = link;
    await workbench.ready();
    await workbench.open("day16.js", code.replace('__dirname + "/input.txt"', "0"));
    await workbench.goTo(4, 1);
    await page.keyboard.press("F9");
    await workbench.run("Grid: Test My Solver");
    await acceptCommand(workbench);
    await panel.button("Run Again").waitFor();
    await panel.pressButton("Debug");

    await workbench.expectPausedAt(4);
    assert.equal(await page.locator(".tab", { hasText: "day16.js" }).count(), 1);
    await page.locator(".tab", { hasText: "day16.js" }).click();
    await workbench.goTo(2, 1);
    await page.keyboard.type("if (map[0]) debugger; ");
    await page
      .locator(".debug-toolbar")
      .getByLabel(/^Restart/)
      .click();
    await workbench.expectPausedAt(2);
  });
});
