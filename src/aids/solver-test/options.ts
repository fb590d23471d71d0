import type { OutputHints } from "./choose-answers";
import type { Progress } from "./progress";
import type { AnswerPlaces } from "./question";
import type { GridShape } from "./shapes";
import type { TrialSettings } from "./trials";

export interface TestOptions extends OutputHints, TrialSettings {
  /** The replies to earlier questions. */
  readonly answerPlaces?: AnswerPlaces;
  /** The number that was rejected. The program is then not run on the input to get it. */
  readonly answer?: number;
  readonly shape?: GridShape;
  /** Where the program is right on the input, looks for other grids that it gets wrong. */
  readonly edgeCases?: boolean;
  /** Gives the right answer even where it is the one for the person's own input. */
  readonly reveal?: boolean;
  readonly onProgress?: (progress: Progress) => void;
}
