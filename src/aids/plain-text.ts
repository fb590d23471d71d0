/** An escape character, "[", parameters and a letter: how programs colour their output. */
const TERMINAL_CODE = /(?=\p{Cc})\S\[[\d;?]*[A-Za-z]/gu;

export function withoutTerminalCodes(text: string): string {
  return text.replace(TERMINAL_CODE, "");
}
