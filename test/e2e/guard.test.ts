import { fixtureText, toRows } from "../support/fixtures";
import { loopTiles, walkGuard } from "../support/simulation";
import { expectPainted, placesOf, pointAt } from "../support/vscode/painted";
import { openWorkbench } from "../support/vscode/workbench";

const TEXT = fixtureText("cases", "guard-example.txt");
const ROWS = toRows(TEXT);

describe("a guard map in the editor", () => {
  let workbench, editor;
  before(async () => {
    workbench = await openWorkbench();
    editor = workbench.editor();
  });
  after(() => workbench?.close());
  afterEach(() => workbench.reset());

  it("traces the path, with its start and exit", async () => {
    await workbench.open("beam.txt", TEXT);
    await workbench.expectStatus("Guard 41 / 6");
    await workbench.run("Grid: Trace Guard Path");
    await expectPainted(editor, "guardTile", placesOf(walkGuard(ROWS).visited.keys(), 10));
    await expectPainted(editor, "start", ["7:5"]);
    await expectPainted(editor, "exit", ["10:8"]);
  });

  it("marks the loop-making tiles, and says so in their hovers", async () => {
    await workbench.open("lab", TEXT);
    await workbench.run("Grid: Show Loop Obstructions");
    await expectPainted(editor, "pickedTile", placesOf(loopTiles(ROWS), 10));
    await pointAt(editor, 7, 4);
    await workbench.expectHover(/first comes here at step 22, and faces left.*makes a loop/s);
    await pointAt(editor, 6, 5);
    await workbench.expectHover(/step 1, and faces up.*makes no loop/s);
  });

  it("tries an obstruction from a hover link, and tells the loop from its lead-in", async () => {
    await workbench.open("lab", TEXT);
    await workbench.expectStatus("Guard 41 / 6");
    await pointAt(editor, 8, 7);
    await workbench.hover.getByText("Try obstruction here").click();
    await expectPainted(editor, "obstruction", ["8:7"]);
    const loop = [
      "5:3",
      "5:4",
      "5:5",
      "5:6",
      "5:7",
      "6:3",
      "6:7",
      "7:3",
      "7:4",
      "7:5",
      "7:6",
      "7:7",
    ];
    const walked = placesOf(walkGuard(ROWS, 76).visited.keys(), 10);
    await expectPainted(editor, "loopTile", loop);
    await expectPainted(
      editor,
      "guardTile",
      walked.filter((place) => !loop.includes(place)),
    );
    await expectPainted(editor, "exit", []);
    await workbench.expectStatus("Guard 41 / 6 (loops)");

    // With an obstacle typed there, the obstruction and its outcome go.
    await workbench.overtype(8, 7, "#");
    await workbench.expectStatus(`Guard ${walked.length} / none`);
    await expectPainted(editor, "obstruction", []);
  });

  it("tries an obstruction at the cursor, but not on the guard", async () => {
    await workbench.open("lab", TEXT);
    await workbench.goTo(7, 5);
    await workbench.run("Grid: Try Obstruction at Cursor");
    await workbench.expectNotification(/The guard starts on this tile\. Choose an empty tile/);
    await workbench.goTo(4, 5);
    await workbench.run("Grid: Try Obstruction at Cursor");
    await expectPainted(editor, "guardTile", placesOf(walkGuard(ROWS, 34).visited.keys(), 10));
  });

  it("shows the loop, and no part 2, where the guard never leaves", async () => {
    await workbench.open("lab", fixtureText("cases", "guard-already-loops.txt"));
    await workbench.expectStatus("Guard 4 / none");
    await workbench.run("Grid: Show Loop Obstructions");
    await workbench.expectNotification(/never leaves this map, so part 2 is undefined/);
    await expectPainted(editor, "loopTile", ["2:2", "2:3", "3:2", "3:3"]);
  });

  it("drops answers and highlights while the map is broken, and brings them back", async () => {
    await workbench.open("lab", TEXT);
    await workbench.run("Grid: Trace Guard Path");
    await expectPainted(editor, "start", ["7:5"]);
    await workbench.overtype(3, 2, "o");
    await workbench.expectStatus("Broken grid");
    await expectPainted(editor, "guardTile", []);
    await editor.locator(".squiggly-error").waitFor();
    await workbench.run("Grid: Energize Grid");
    await workbench.expectNotification(/Line 3, column 2: "o"/);

    await workbench.overtype(3, 2, ".");
    await workbench.expectStatus("Guard 41 / 6");
    await expectPainted(editor, "guardTile", placesOf(walkGuard(ROWS).visited.keys(), 10));
  });
});
