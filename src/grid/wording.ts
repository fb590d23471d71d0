import type { Position } from "./reading";

/** Such as "line 3, column 7", counted from one. */
export function placeName({ line, column }: Position): string {
  return `line ${line + 1}, column ${column + 1}`;
}

/** Such as "16,777,216". `Intl` would do it too, at several milliseconds for its first use. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** Such as "1 tile" or "9 tiles". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Such as "a, b and c". */
export function listed(items: readonly string[], conjunction: "and" | "or" = "and"): string {
  const head = items.slice(0, -1).join(", ");
  return head === "" ? items.join("") : `${head} ${conjunction} ${items[items.length - 1]}`;
}

export function withArticle(noun: string): string {
  return `${/^[aeiou]/.test(noun) ? "an" : "a"} ${noun}`;
}
