/** Controls, format characters, separators other than a space, and whatever else draws nothing. */
const UNPRINTABLE = /(?! )[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}]/gu;

/** Such as "U+2026". */
export function codePointName(character: string): string {
  const code = character.codePointAt(0) ?? 0;
  return `U+${code.toString(16).toUpperCase().padStart(4, "0")}`;
}

/** One line of a person's text, with whatever could act on a terminal or hide in it spelled out. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => `<${codePointName(character)}>`);
}
