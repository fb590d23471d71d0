/** The keys of the first row are the column headings. */
export function table(rows: readonly Record<string, string>[]): string {
  const headings = Object.keys(rows[0]);
  const lines = [headings, ...rows.map((row) => headings.map((heading) => row[heading]))];
  const widths = headings.map((_, column) => Math.max(...lines.map((line) => line[column].length)));
  const rule = widths.map((width) => "-".repeat(width));
  return lines
    .toSpliced(1, 0, rule)
    .map((line) => `| ${line.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`)
    .join("\n");
}

const THREE_DIGITS = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

export function figure(value: number): string {
  return THREE_DIGITS.format(value);
}

export function ratio(value: number): string {
  return `${figure(value)}×`;
}

export function duration(milliseconds: number): string {
  if (milliseconds >= 1000) return `${figure(milliseconds / 1000)} s`;
  if (milliseconds >= 1) return `${figure(milliseconds)} ms`;
  if (milliseconds >= 0.001) return `${figure(milliseconds * 1000)} µs`;
  return `${figure(milliseconds * 1_000_000)} ns`;
}

/** Someone else's time, and how many times ours that is. */
export function against(theirs: number, ours: number): string {
  return `${duration(theirs)} (${ratio(theirs / ours)})`;
}

export function mebibytes(bytes: number): string {
  return `${figure(bytes / 2 ** 20)} MiB`;
}
