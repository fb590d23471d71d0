/** Controls, format characters, separators other than a space, and whatever else draws nothing. */
const UNPRINTABLE = /(?! )[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}]/gu;

/** Such as "U+2026". */
function codePointName(character: string): string {
  const code = character.codePointAt(0) ?? 0;
  return `U+${code.toString(16).toUpperCase().padStart(4, "0")}`;
}

/** One line of a person's text, with whatever could act on a terminal or hide in it spelled out. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => `<${codePointName(character)}>`);
}

/** One character for a message: `"l"`, `"…" (U+2026)`, or only the code point of an invisible one. */
export function quoteCharacter(character: string): string {
  if (printable(character) !== character || /\p{M}/u.test(character)) {
    return codePointName(character);
  }
  const quoted = character === '"' ? `'"'` : `"${character}"`;
  return character <= "~" ? quoted : `${quoted} (${codePointName(character)})`;
}
