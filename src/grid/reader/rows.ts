import type { Position, Span } from "../reading";

/** Where one row stands in the text. */
export interface Row extends Position {
  /** The offset of its first character. */
  readonly start: number;
  readonly length: number;
}

/** Rows of one length at even steps: down the lines, or along one line. */
export interface Run extends Row {
  /** The index of its first row. */
  readonly y: number;
  count: number;
  step: number;
  lineStep: number;
}

/** The rows of one block. They are kept as runs, so that a tidy grid of any height is one object. */
export class Rows {
  private constructor(readonly runs: Run[]) {}

  static of({ start, length, line, column }: Row, count = 1, step = 0): Rows {
    return new Rows([{ start, length, line, column, y: 0, count, step, lineStep: 1 }]);
  }

  get height(): number {
    const { y, count } = this.lastRun;
    return y + count;
  }

  get lastRun(): Run {
    return this.runs[this.runs.length - 1];
  }

  /** The offset just past the last row. */
  get end(): number {
    const { start, length, count, step } = this.lastRun;
    return start + (count - 1) * step + length;
  }

  get span(): Span {
    const last = rowIn(this.lastRun, this.lastRun.count - 1);
    return { start: positionIn(this.runs[0], 0), end: positionIn(last, last.length) };
  }

  add({ start, length, line, column }: Row): void {
    const run = this.lastRun;
    if (run.count === 1) {
      run.step = start - run.start;
      run.lineStep = line - run.line;
    }
    const next = rowIn(run, run.count);
    const fits = next.start === start && next.line === line && next.column === column;
    if (fits && run.length === length) run.count++;
    else
      this.runs.push({
        start,
        length,
        line,
        column,
        y: this.height,
        count: 1,
        step: 0,
        lineStep: 1,
      });
  }

  at(y: number): Row {
    const run = this.runs[firstIndex(this.runs.length, (index) => this.runs[index].y > y) - 1];
    return rowIn(run, y - run.y);
  }

  /** Visits the rows in order until `test` holds for one. */
  some(test: (row: Row, y: number) => boolean): boolean {
    for (const run of this.runs) {
      for (let index = 0; index < run.count; index++) {
        if (test(rowIn(run, index), run.y + index)) return true;
      }
    }
    return false;
  }

  forEach(visit: (row: Row, y: number) => void): void {
    this.some((row, y) => {
      visit(row, y);
      return false;
    });
  }

  /** The same rows, each without its first few characters, and without those that have no more. */
  skipping(countOf: (row: Row) => number): Rows | undefined {
    let rests: Rows | undefined;
    this.forEach((row) => {
      const count = countOf(row);
      const rest = {
        ...positionIn(row, count),
        start: row.start + count,
        length: row.length - count,
      };
      if (rest.length === 0) return;
      if (rests) rests.add(rest);
      else rests = Rows.of(rest);
    });
    return rests;
  }
}

export function rowIn({ start, length, line, column, step, lineStep }: Run, index: number): Row {
  return {
    start: start + index * step,
    length,
    line: line + index * lineStep,
    column: lineStep === 0 ? column + index * step : column,
  };
}

export function positionIn({ line, column }: Position, offset: number): Position {
  return { line, column: column + offset };
}

export function spanIn(row: Row, from = 0, to = row.length): Span {
  return { start: positionIn(row, from), end: positionIn(row, to) };
}

export function textOf(text: string, { start, length }: Row): string {
  return text.slice(start, start + length);
}

/** The first index below `count` from which on `holds` is true, or else `count`. */
export function firstIndex(count: number, holds: (index: number) => boolean): number {
  let low = 0;
  let high = count;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (holds(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
