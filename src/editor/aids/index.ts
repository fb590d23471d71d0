// The commands that say why an answer is wrong. package.json gives their titles and menus.
import { Refusal } from "../commands/messages";
import type { CommandHandler } from "../commands/register";
import type { Services } from "../services";
import { checkMyAnswer } from "./check-answer";
import { compareMyTiles } from "./compare-tiles";
import { WatchCommands, type VariableContext } from "./watch-commands";

/** editor/aids/solver-test has their handlers, and a browser cannot load it. */
const SOLVER_COMMANDS = [
  "energizeGrid.findFailingGrid",
  "energizeGrid.openSampleSolver",
  "energizeGrid.changeSolverCommand",
  "energizeGrid.forgetSolver",
  "energizeGrid.showResult",
] as const;
export type SolverCommand = (typeof SOLVER_COMMANDS)[number];

export function aidCommands(services: Services): Record<string, CommandHandler> {
  const unavailable = services.host.canRunPrograms ? [] : SOLVER_COMMANDS;
  const watches = new WatchCommands(services);
  return {
    "energizeGrid.checkAnswer": () => checkMyAnswer(services),
    "energizeGrid.compareTiles": () => compareMyTiles(services, watches),
    "energizeGrid.watchVariable": (context?: VariableContext) => watches.watchVariable(context),
    "energizeGrid.runToFirstWrongTile": () => watches.runToFirstWrongTile(),
    "energizeGrid.changeWatchReading": () => watches.changeReading(),
    ...Object.fromEntries(unavailable.map((id) => [id, refuseToRunSolvers])),
  };
}

function refuseToRunSolvers(): never {
  throw new Refusal(
    "A browser cannot run your solver. Use the desktop editor or a remote workspace.",
  );
}
