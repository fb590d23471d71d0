import type { Layout, Position, Span } from "../reading";
import { escapedTileLength } from "./backslashes";
import { firstIndex, spanIn, type Rows } from "./rows";

/** Works out places on demand, so that a caller who wants only answers pays nothing for them. */
export class RowLayout implements Layout {
  /** The offset of each tile in the escaped row that was last asked about. */
  private escapedRow?: { readonly y: number; readonly offsets: Int32Array };

  constructor(
    private readonly text: string,
    private readonly rows: Rows,
    private readonly width: number,
    private readonly escaped: boolean,
  ) {}

  spanOf(y: number, fromX: number, toX: number): Span {
    return spanIn(this.rows.at(y), this.offsetOf(y, fromX), this.offsetOf(y, toX));
  }

  tileAt({ line, column }: Position): number | undefined {
    const rowsBegun = firstIndex(this.rows.height, (y) => {
      const row = this.rows.at(y);
      return row.line > line || (row.line === line && row.column > column);
    });
    if (rowsBegun === 0) return undefined;
    const y = rowsBegun - 1;
    const row = this.rows.at(y);
    const offset = column - row.column;
    if (row.line !== line || offset >= row.length) return undefined;
    return y * this.width + firstIndex(this.width, (x) => this.offsetOf(y, x + 1) > offset);
  }

  rowFrom(line: number): number {
    return firstIndex(this.rows.height, (y) => this.rows.at(y).line >= line);
  }

  private offsetOf(y: number, x: number): number {
    if (!this.escaped) return x;
    if (this.escapedRow?.y !== y) {
      const { start, length } = this.rows.at(y);
      const offsets = new Int32Array(this.width + 1);
      for (let tile = 0; tile < this.width; tile++) {
        const at = start + offsets[tile];
        offsets[tile + 1] = offsets[tile] + escapedTileLength(this.text, at, start + length);
      }
      this.escapedRow = { y, offsets };
    }
    return this.escapedRow.offsets[x];
  }
}
