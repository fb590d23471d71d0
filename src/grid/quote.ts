/** Controls, format characters, unusual spaces, and whatever else draws nothing. */
const UNPRINTABLE = String.raw`[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}]`;
/** An accent by itself would settle on the quotation mark. */
const COMBINING = String.raw`\p{M}`;
/** Built on first need: a Unicode class costs a noticeable share of the command's start-up. */
let unprintable: RegExp | undefined;

/** Such as "U+2026". */
function codePointName(character: string): string {
  const code = character.codePointAt(0) ?? 0;
  return `U+${code.toString(16).toUpperCase().padStart(4, "0")}`;
}

/** One line of a person's text, with whatever could act on a terminal or hide in it spelled out. */
export function printable(text: string): string {
  return text.replace(/[^ -~]/gu, (character) => {
    unprintable ??= new RegExp(UNPRINTABLE, "u");
    return unprintable.test(character) ? `<${codePointName(character)}>` : character;
  });
}

/** One character for a message: `"l"`, `"…" (U+2026)`, or only the code point of an invisible one. */
export function quoteCharacter(character: string): string {
  if (printable(character) !== character || new RegExp(COMBINING, "u").test(character)) {
    return codePointName(character);
  }
  const quoted = character === '"' ? `'"'` : `"${character}"`;
  return character <= "~" ? quoted : `${quoted} (${codePointName(character)})`;
}
