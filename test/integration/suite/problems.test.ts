import { assert } from "chai";
import * as vscode from "vscode";
import { eventually } from "../../support/eventually";
import {
  expectHover,
  fixtureText,
  hoverAt,
  openText,
  problemsIn,
  replace,
  run,
  useExtension,
} from "./editor";

const firstProblem = (document) =>
  eventually(() => {
    assert.isNotEmpty(problemsIn(document));
    return problemsIn(document)[0];
  });

const quickFixes = (document, range) =>
  run("vscode.executeCodeActionProvider", document.uri, range, "quickfix");

/** The fixes that a hover over the first problem offers. */
const editsFor = async (document) =>
  (await quickFixes(document, (await firstProblem(document)).range)).filter(({ edit }) => edit);

describe("problems in a grid", () => {
  useExtension();

  it("underlines the stray character, and gives no answers until it is gone", async () => {
    const { document } = await openText(await fixtureText("forms", "typo-middle-row.txt"));
    const { range, severity } = await firstProblem(document);
    assert.isTrue(range.isEqual(new vscode.Range(3, 0, 3, 1)));
    assert.equal(severity, vscode.DiagnosticSeverity.Error);
    assert.equal(await hoverAt(document, 0, 0), "");

    await replace(document, 3, 0, ".");
    await expectHover(document, 0, 0, /empty/);
    assert.isEmpty(problemsIn(document));
  });

  it("repairs an ellipsis with a quick fix", async () => {
    const { document } = await openText(await fixtureText("forms", "ellipsis.txt"));
    const [fix] = await quickFixes(document, (await firstProblem(document)).range);
    await vscode.workspace.applyEdit(fix.edit);
    assert.equal(document.getText(), await fixtureText("forms", "clean-guard.txt"));
  });

  it("offers to remove the tile just typed from a long row, and no other", async () => {
    const clean = await fixtureText("cases", "guard-example.txt");
    const { document } = await openText(clean);
    await replace(document, 2, 4, "#", 0);
    await firstProblem(document);
    const fixes = await editsFor(document);
    assert.lengthOf(fixes, 1);
    await vscode.workspace.applyEdit(fixes[0].edit);
    assert.equal(document.getText(), clean);
  });

  it("guesses no tile for a long row that was not typed here, nor for a mistyped guard", async () => {
    const clean = await fixtureText("cases", "guard-example.txt");
    assert.isEmpty(await editsFor((await openText(clean.replace("#", "##"))).document));

    const { document } = await openText(clean);
    await expectHover(document, 0, 0, /empty/);
    await replace(document, 6, 4, "6");
    assert.match((await firstProblem(document)).message, /"6" is not a tile/);
    assert.isEmpty(await editsFor(document));
  });

  it("points at both of two guards, and offers no fix", async () => {
    const { document } = await openText(await fixtureText("forms", "two-guards.txt"));
    const { range, relatedInformation } = await firstProblem(document);
    const places = [range, ...relatedInformation.map(({ location }) => location.range)];
    assert.includeMembers(
      places.map(({ start }) => `${start.line}:${start.character}`),
      ["0:0", "2:6"],
    );
    assert.isEmpty((await quickFixes(document, range)).filter(({ edit }) => edit));
  });

  it("notices when the guard is deleted, though a map without one would be left alone", async () => {
    const editor = await openText(await fixtureText("forms", "clean-guard.txt"));
    const { document } = editor;
    await expectHover(document, 0, 0, /empty/);
    await replace(document, 2, 6, ".");
    // It is a draft until the cursor leaves it.
    editor.selection = new vscode.Selection(7, 0, 7, 0);
    assert.match((await firstProblem(document)).message, /no guard/);
  });

  it("lets the person say how to read doubled backslashes where no reading is square", async () => {
    const source = ['const grid = "', "..\\\\.", "\\\\-..", ".|.\\\\", '";'].join("\n");
    const { document } = await openText(source, "grid");
    const fixes = await quickFixes(document, (await firstProblem(document)).range);
    const { command } = fixes.find(({ title }) => title.includes("one escaped mirror"));
    await run(command.command, ...command.arguments);
    await expectHover(document, 1, 4, /x 3, y 0/);
    assert.equal(document.getText(), source);
  });

  it("drops the problems of a closed document", async () => {
    const { document } = await openText(await fixtureText("forms", "short-row.txt"));
    await firstProblem(document);
    await run("workbench.action.revertAndCloseActiveEditor");
    await eventually(() => assert.isEmpty(problemsIn(document)));
  });
});
