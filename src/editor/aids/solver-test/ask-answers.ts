import * as vscode from "vscode";
import type { AnswerPlaces, Question } from "../../../aids/solver-test/question";
import { orCancel } from "../../commands/messages";
import { asLabel } from "./setup";

/** Asks which of the numbers that the program printed is each part's answer. */
export async function askForAnswers(question: Question): Promise<AnswerPlaces> {
  const { parts, printedOn, lines, candidates } = question;
  const items = [
    ...candidates.map(({ value, line, columns: [from, to], place }) => {
      const text = lines[line];
      const marked = `${text.slice(0, from)}«${text.slice(from, to)}»${text.slice(to)}`;
      return { label: String(value), description: asLabel(marked), place };
    }),
    { label: "Not printed", place: "not printed" as const },
  ];
  const places: AnswerPlaces = {};
  for (const part of parts) {
    const options = {
      title: `Which number is your answer to part ${part}?`,
      placeHolder: `Your solver printed these on ${printedOn}`,
      matchOnDescription: true,
      ignoreFocusOut: true,
    };
    places[part] = (await orCancel(vscode.window.showQuickPick(items, options))).place;
  }
  return places;
}
