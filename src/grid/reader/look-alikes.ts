/** A character that word processors, chat programs and keyboards put in the place of tiles. */
export interface LookAlike {
  /** What it may stand for, the likeliest first. */
  readonly meanings: readonly string[];
  readonly explanation: string;
}

const GROUPS: readonly (readonly [characters: string, explanation: string, ...string[]])[] = [
  ["…⋯", "stands for three dots", "..."],
  ["‥", "stands for two dots", ".."],
  ["·•∙⋅․．。", "only looks like a dot", "."],
  ["—–―", "is a dash that stands for one or more hyphens", "--", "-", "---"],
  ["‐‑‒−─－", "only looks like a hyphen", "-"],
  ["│¦∣ǀ｜", "only looks like a vertical bar", "|"],
  ["∕⁄╱／", "only looks like a slash", "/"],
  ["∖╲＼", "only looks like a backslash", "\\"],
  ["¥₩", "is what some keyboards type for a backslash", "\\"],
  ["♯＃", "only looks like a number sign", "#"],
  ["ˆ＾∧↑", 'stands for "^"', "^"],
  ["›＞→", 'stands for ">"', ">"],
  ["∨ｖ↓", 'stands for "v"', "v"],
  ["‹＜←", 'stands for "<"', "<"],
];

export const LOOK_ALIKES: ReadonlyMap<string, LookAlike> = new Map(
  GROUPS.flatMap(([characters, explanation, ...meanings]) =>
    Array.from(characters, (character) => [character, { meanings, explanation }] as const),
  ),
);
