// Reads coordinates as programs print them. It does not decide which number is x.

export type Pair = readonly [number, number];

export interface CoordinateList {
  readonly pairs: readonly Pair[];
  /** The text itself says that the first number of each pair is the row. */
  readonly rowFirst: boolean;
}

interface Form {
  /** Has the groups `first` and `second`; a missing one is zero. */
  readonly pattern: RegExp;
  readonly rowFirst?: boolean;
}

const DIGITS = String.raw`\d+(?:\.0*(?!\d))?`;
const NUMBER = `-?${DIGITS}`;
const FIRST = `(?<first>${NUMBER})`;
const SECOND = `(?<second>${NUMBER})`;
/** Such as `'up', ` before the numbers of a tuple. */
const LEADING_WORD = String.raw`(?:[^\d\s()[\]{},]{1,20},\s*)?`;

const form = (source: string, rowFirst?: boolean): Form => ({
  pattern: new RegExp(source, "gim"),
  rowFirst,
});

/** Both orders of two labelled fields, as in `x: 3, y: 4` and `"y"=4 "x"=3`. */
function labelled(first: string, second: string, rowFirst?: boolean): Form[] {
  const field = (names: string, number: string): string =>
    String.raw`\b(?:${names})['"]?\s*(?:[:=]>?\s*)?${number}`;
  const [a, b] = [field(first, FIRST), field(second, SECOND)];
  const between = String.raw`[\s,;'":@]+`;
  return [form(a + between + b, rowFirst), form(b + between + a, rowFirst)];
}

/** The form that matches most often is taken; on a tie, the earlier one. */
const forms = (): Form[] => [
  ...labelled("x", "y"),
  ...labelled("row|r|i|line", "column|col|c|j", true),
  ...labelled("re|real", "im|imag|imaginary"),
  // Complex numbers: (3+4j), 3 + 4i, 4j.
  form(
    String.raw`\(?(?<![\w.])(?:${FIRST} ?(?=[+-]))?(?<second>(?:[+-] ?)?${DIGITS})(?:im|[ij])\b\)?`,
  ),
  // The first two numbers in brackets or quotes: (3, 4), [3,4,0], {3 4}, "3,4,up".
  form(String.raw`(?<=[([{<'"])\s*${LEADING_WORD}${FIRST}(?:\s*[,;|]\s*|[ _-]|\s+)${SECOND}`),
  // 3,4 5,6
  form(String.raw`(?<![\d.-])${FIRST}[,|]${SECOND}(?:[,|]${NUMBER}){0,2}`),
  // One to a line, or between semicolons: 3 4, or "visited 3, 4".
  form(String.raw`(?<=^|;)(?:[^\d\n]*?(?=${NUMBER},)|[ \t]*)${FIRST}(?:[,;:] *|[ \t]+)${SECOND}`),
];

const DIRECTION_WORDS = /\b(?:down|left|right|north|east|south|west)\b/gi;

/** Numbers with nothing to say which belong together. */
const FLAT_LIST = /(?<!\d)\d+(?:,\d+){5}|(?<!\d)\d+(?:, \d+){5}/;
const EMPTY_LIST = /^(?:set\(\)|(?:Set\(0\) )?\{\}|\[\])$/;

export function readCoordinates(text: string): CoordinateList | undefined {
  if (EMPTY_LIST.test(text.trim())) return { pairs: [], rowFirst: false };
  if (FLAT_LIST.test(text)) return undefined;
  const { matches, rowFirst = false } = forms()
    .map(({ pattern, rowFirst }) => ({ matches: [...text.matchAll(pattern)], rowFirst }))
    .reduce((best, next) => (next.matches.length > best.matches.length ? next : best));
  if (matches.length === 0) return undefined;
  return { pairs: withoutHeadings(withoutCaptions(matches, text), text).map(pairOf), rowFirst };
}

function pairOf({ groups }: RegExpExecArray): Pair {
  // Adding zero turns the -0 of a complex number into 0.
  const valueOf = (digits = "0"): number => Number(digits.replace(" ", "")) + 0;
  return [valueOf(groups?.first), valueOf(groups?.second)];
}

/** Drops a pair such as the one in "Start: (4, 6)" from above or below a list. */
function withoutCaptions(matches: RegExpExecArray[], text: string): RegExpExecArray[] {
  const lineStartOf = (index: number): number => {
    const match = matches[index];
    return text.lastIndexOf("\n", match.index + match[0].length - 1) + 1;
  };
  const lineOf = (index: number): string => text.slice(lineStartOf(index)).split("\n", 1)[0];
  const wordsOf = (line: string): string[] =>
    line.replace(DIRECTION_WORDS, "").match(/\p{L}{3,}/gu) ?? [];
  const usualWords = wordsOf(lineOf(matches.length >> 1));

  const isEntry = (_: unknown, index: number): boolean => {
    const line = lineOf(index);
    const sharesLine = [index - 1, index + 1].some(
      (other) => other in matches && lineStartOf(other) === lineStartOf(index),
    );
    const closesItsBrackets = line.split(/[([{]/).length === line.split(/[)\]}]/).length;
    return (
      sharesLine || !closesItsBrackets || wordsOf(line).every((word) => usualWords.includes(word))
    );
  };
  return matches.slice(matches.findIndex(isEntry), matches.findLastIndex(isEntry) + 1);
}

/**
 * Drops headings printed as unit vectors, as in `((3, 4), (0, 1))`. The brackets before a pair that
 * is no unit vector show what starts a position; a unit vector after other brackets is a heading.
 */
function withoutHeadings(matches: RegExpExecArray[], text: string): RegExpExecArray[] {
  const isUnit = (match: RegExpExecArray): boolean => Math.hypot(...pairOf(match)) === 1;
  const gaps = matches.map((match, index) => {
    const previous = matches[index - 1] as RegExpExecArray | undefined;
    const gap = previous ? text.slice(previous.index + previous[0].length, match.index) : "";
    return gap.replace(/[^()[\]{}\n]/g, "");
  });
  const openers = new Set(gaps.filter((_, index) => index > 0 && !isUnit(matches[index])));
  const opensPosition = (gap: string): boolean =>
    openers.has(gap) || openers.has(gap.replaceAll("\n", ""));
  if (openers.size === 0 || gaps.slice(1).every(opensPosition)) return matches;
  const positions = matches.filter((match, index) => {
    if (!isUnit(match)) return true;
    return index === 0 ? !opensPosition(gaps[1]) : opensPosition(gaps[index]);
  });
  // Where there are headings, every position has one.
  return positions.length * 2 <= matches.length ? positions : matches;
}
