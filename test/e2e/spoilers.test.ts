import { gridToText } from "../../src/grid/grid";
import { beam } from "../../src/puzzles/beam";
import { fixtureText } from "../support/fixtures";
import { expectPainted, pointAt } from "../support/vscode/painted";
import { openWorkbench } from "../support/vscode/workbench";

const EXAMPLE = fixtureText("cases", "beam-example.txt");
const INPUT = gridToText(beam.generate(20, 20, 1));

describe("with automatic solving off", () => {
  let workbench, editor;
  before(async () => {
    workbench = await openWorkbench({ settings: { "energizeGrid.solveAutomatically": false } });
    editor = workbench.editor();
  });
  after(() => workbench?.close());
  afterEach(() => workbench.reset());

  async function solveExample(name, text = EXAMPLE, status = "Beam 46 / 51") {
    await workbench.open(name, text);
    await workbench
      .lens(/Solve\spart\s1/)
      .first()
      .waitFor();
    await workbench.expectStatus(undefined);
    await workbench.run("Grid: Show Best Entry");
    await workbench.expectStatus(status);
    await expectPainted(editor, "start", ["1:4"]);
    await workbench.lens(/Part\s1:\s46/).waitFor();
  }

  /** A lens that offers to solve shows that the grid has been read. */
  async function expectHidden() {
    await workbench.lens(/Solve\spart\s1/).waitFor();
    await workbench.expectStatus(undefined);
    await expectPainted(editor, "beamTile", []);
  }

  it("shows no answer until a command, and none again after Clear Highlights", async () => {
    await solveExample("day16.grid");
    await pointAt(editor, 3, 2);
    await workbench.expectHover(/Energized/);

    await workbench.run("Grid: Clear Highlights");
    await expectHidden();
  });

  it("hides an input that is pasted over the solved example, whatever the arrows do", async () => {
    await solveExample("pasted.grid");
    await workbench.paste(INPUT);
    await expectHidden();
    await workbench.run("Grid: Toggle Direction Arrows");
    await workbench.page.getByText("Arrows wait until this grid is solved").waitFor();
    await expectHidden();
  });

  it("hides an input that shares a file with the solved example", async () => {
    await solveExample("both.grid", `${EXAMPLE}\n${INPUT}`, "Beam 46 / 51 (line 1)");
    await workbench.goTo(14, 1);
    await expectHidden();
    await workbench.goTo(2, 1);
    await workbench.expectStatus("Beam 46 / 51 (line 1)");
  });

  it("reveals only part 1 from its lens, and forgets that when the file is closed after a reload @long", async () => {
    await workbench.open("first.grid", EXAMPLE);
    await workbench.lens(/Solve\spart\s1/).click();
    await workbench.expectStatus("Beam 46 / ?");
    await workbench.lens(/Solve\spart\s2/).waitFor();

    await workbench.run("View: Keep Editor");
    await solveExample("other.grid");
    await workbench.reload();
    await workbench.ready();
    await workbench.expectStatus("Beam 46 / 51");
    await workbench.run("View: Close All Editors");
    await workbench.open("first.grid");
    await expectHidden();
  });
});
