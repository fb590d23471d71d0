// Starts Test My Solver as a person would.
import { writeFiles } from "../folders";
import { SOLVER_PROJECTS } from "../solver-projects";

/** Accepts the command that is proposed. */
export async function acceptCommand(workbench) {
  await workbench.quickInput.getByText("Turn off any automatic submitting").first().waitFor();
  await workbench.accept();
}

/** Writes one of `SOLVER_PROJECTS` to a folder of its name, and tests it. `prelude` runs before it. */
export async function testProject(workbench, name, prelude = "") {
  const { code, input } = SOLVER_PROJECTS[name];
  writeFiles(workbench.folder, { [`${name}/input.txt`]: input });
  await workbench.page.keyboard.press("Control+1");
  await workbench.open(`${name}/${name}.js`, prelude + code);
  await workbench.run("Grid: Test My Solver");
  await acceptCommand(workbench);
}
