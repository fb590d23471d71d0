import { ASCII_CODES } from "../grid";
import type { GridKind } from "../reading";
import { LOOK_ALIKES } from "./look-alikes";

/** The characters of some kinds of grid, in the forms that the reader looks them up in. */
export class Alphabet<Kind extends GridKind = GridKind> {
  /** The tiles of each kind. */
  readonly tilesByKind: readonly string[];
  /** The tiles of every kind, for use between the brackets of a regular expression. */
  readonly tileClass: string;
  private readonly kindSets = new Uint16Array(ASCII_CODES);
  private readonly tileRun: RegExp;
  private readonly nearTiles: ReadonlySet<number>;

  constructor(readonly kinds: readonly Kind[]) {
    this.tilesByKind = kinds.map((kind) => kind.tileKinds.map((tile) => tile.character).join(""));
    const tiles = this.tilesByKind.join("");
    this.tilesByKind.forEach((ownTiles, kind) => {
      for (const code of codesOf(ownTiles)) this.kindSets[code] |= 1 << kind;
    });
    this.tileClass = tiles.replace(/[\\\]^-]/g, "\\$&");
    this.tileRun = new RegExp(`[${this.tileClass}]*`, "y");
    // Digits mark traces too, but a line of them is far more often an answer.
    const marks = kinds.map((kind) => kind.traceMarks?.replace(/\d/g, "") ?? "");
    this.nearTiles = new Set(codesOf([...marks, ...LOOK_ALIKES.keys()].join("")));
  }

  /** The kinds that have `code` as a tile, one bit each. */
  kindsWith(code: number): number {
    return code < ASCII_CODES ? this.kindSets[code] : 0;
  }

  isTile(code: number): boolean {
    return this.kindsWith(code) !== 0;
  }

  /** Whether `code` is no tile, yet at home in a row: a look-alike, or the mark of a trace. */
  isNearTile(code: number): boolean {
    return this.nearTiles.has(code);
  }

  /** Where the tiles that start at `from` end. */
  endOfTiles(text: string, from: number): number {
    this.tileRun.lastIndex = from;
    this.tileRun.test(text);
    return this.tileRun.lastIndex;
  }

  isAllTiles(text: string): boolean {
    return text !== "" && this.endOfTiles(text, 0) === text.length;
  }

  tilesOf(kind: Kind): string {
    return this.tilesByKind[this.kinds.indexOf(kind)];
  }
}

export function codesOf(characters: string): number[] {
  return Array.from(characters, (character) => character.charCodeAt(0));
}

/** Makes `build` run once for each key. */
export function oncePer<Key extends object, Value>(
  build: (key: Key) => Value,
): (key: Key) => Value {
  const built = new WeakMap<Key, Value>();
  return (key) => {
    const value = built.get(key) ?? build(key);
    built.set(key, value);
    return value;
  };
}

export const alphabetOf = oncePer((kinds: readonly GridKind[]) => new Alphabet(kinds)) as <
  Kind extends GridKind,
>(
  kinds: readonly Kind[],
) => Alphabet<Kind>;

/** The text being read, with the characters to look for in it. */
export interface Source<Kind extends GridKind = GridKind> {
  readonly text: string;
  readonly alphabet: Alphabet<Kind>;
}
