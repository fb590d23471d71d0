import type { Part } from "../../puzzles/puzzle";
import type { NumberPlace } from "./printed-numbers";
import type { Progress } from "./progress";
import type { AnswerPlaces } from "./question";
import type { GridShape } from "./shapes";

export interface TestOptions {
  /** Tests only this part. */
  readonly part?: Part;
  /** The only number to look at. */
  readonly integer?: NumberPlace;
  /** The replies to earlier questions. They settle what the output itself does not. */
  readonly answerPlaces?: AnswerPlaces;
  /** The number that was rejected. The program is then not run on the input to get it. */
  readonly answer?: number;
  readonly shape?: GridShape;
  /** For each run. Left out, it follows the program's pace. */
  readonly timeoutMs?: number;
  /** Where the program is right on the input, looks for other grids that it gets wrong. */
  readonly edgeCases?: boolean;
  /** Gives the right answer even where it is the one for the person's own input. */
  readonly reveal?: boolean;
  readonly signal?: { readonly aborted: boolean };
  readonly onProgress?: (progress: Progress) => void;
}
