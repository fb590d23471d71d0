import { oncePer, type Alphabet, type Source } from "./alphabet";
import { isRowLike } from "./likeness";
import { endOfLine, startOfLine } from "./lines";

/** What a text holds besides rows: nothing, titles and answers, longer writing, or code and markup. */
export type Surroundings = "bare" | "captions" | "prose" | "code";

/** The most lines of titles and answers that stand together. */
export const MAX_CAPTION_LINES = 5;
const MAX_CAPTION_LENGTH = 100;
const CODE = /[{}`]|^(?:["'|]|~~~|\/[/*]|#!)|[;"([|\\]$|'''|\w\(|<<|<\/?\w+>/;

const otherCharacterOf = oncePer(
  ({ tileClass }: Alphabet) => new RegExp(`[^${tileClass}\\s]|\\S[^\\S\\r\\n]+\\S`, "g"),
);

/** Visits only the lines that have more than one stretch of tiles in them. */
export function surroundingsOf({ text, alphabet }: Source): Surroundings {
  const otherCharacter = otherCharacterOf(alphabet);
  let found: Surroundings = "bare";
  let captionLines = 0;
  let captionEnd = 0;
  otherCharacter.lastIndex = 0;
  while (otherCharacter.test(text)) {
    const start = startOfLine(text, otherCharacter.lastIndex - 1);
    const end = (otherCharacter.lastIndex = endOfLine(text, start));
    const content = text.slice(start, end).trim();
    if (isRowLike(alphabet, content)) continue;
    if (CODE.test(content)) return "code";
    captionLines = /\S/.test(text.slice(captionEnd, start)) ? 1 : captionLines + 1;
    captionEnd = end;
    if (captionLines > MAX_CAPTION_LINES || content.length > MAX_CAPTION_LENGTH) found = "prose";
    else if (found === "bare") found = "captions";
  }
  return found;
}
