import { checkAnswer, type CheckRequest, type CheckResult } from "../debugging/check";
import {
  compareTiles,
  type CompareRequest,
  type Compared,
  type NotCompared,
} from "../debugging/compare";
import type { Differences } from "../debugging/differences";
import {
  findFailingGrid,
  type SearchOptions,
  type SearchResult,
} from "../debugging/find-failing-grid";
import { pointOf, tileOf, type Point } from "../grid/grid";
import { packGrid, type PackedGrid } from "../grid/packing";
import { readGrids } from "../grid/read";
import type { GridBlock, Position, Reading, ReadOptions, Span } from "../grid/reading";
import { PUZZLES } from "../puzzles";
import { latest } from "../puzzles/memo";
import type { Answers, ProbeOffer, Puzzle, Scene, Solution, View } from "../puzzles/puzzle";
import { outlineOf, type Outline } from "./outline";
import { Painter, type Paint, type Viewport } from "./paint";

export interface TileReport extends Point {
  readonly span: Span;
  readonly character: string;
  readonly name: string;
  readonly offers: readonly ProbeOffer[];
  /** Why there are no offers. */
  readonly refusal?: string;
}

/**
 * Everything that the editor can ask about one version of one text. Blocks are named by their
 * index in the outline. Questions and replies are plain data, so that it can live in a worker.
 */
export class Analysis {
  private readonly reading: Reading<Puzzle>;
  private readonly solutions = new Map<number, Solution>();
  private readonly painter = latest(({ block, view }: { block: number; view: View }) =>
    Painter.of(this.gridBlock(block), this.solution(block).scene(view)),
  );

  constructor(text: string, options: ReadOptions) {
    this.reading = readGrids(text, PUZZLES, options);
  }

  outline(): Outline {
    return outlineOf(this.reading);
  }

  packedGrid(block: number): PackedGrid {
    return packGrid(this.gridBlock(block).grid);
  }

  answers(block: number): Answers {
    return this.solution(block).answers;
  }

  explainPart2(block: number): string {
    return this.solution(block).explainPart2();
  }

  summarize(block: number, view: View): Pick<Scene, "caption" | "outcome"> {
    const { caption, outcome } = this.solution(block).scene(view);
    return { caption, outcome };
  }

  paint(block: number, view: View, viewport: Viewport, differences?: Differences): Paint {
    return this.painter({ block, view }).showing(differences).paint(viewport);
  }

  /** Where the run of `view` begins. */
  startOf(block: number, view: View): Span {
    const { markers } = this.solution(block).scene(view);
    return this.spanOf(block, pointOf(this.gridBlock(block).grid, markers[0].tile));
  }

  spanOf(block: number, { x, y }: Point): Span {
    return this.gridBlock(block).layout.spanOf(y, x, x + 1);
  }

  /** The tile whose character is at `position`. */
  tileAt(block: number, position: Position): TileReport | null {
    const { kind, grid, layout } = this.gridBlock(block);
    const tile = layout.tileAt(position);
    if (tile === undefined) return null;
    const point = pointOf(grid, tile);
    const character = String.fromCharCode(grid.tiles[tile]);
    return {
      ...point,
      span: this.spanOf(block, point),
      character,
      name: kind.tileKinds.find((tileKind) => tileKind.character === character)?.name ?? "",
      offers: kind.probesAt(grid, tile),
      refusal: kind.refuseProbe(grid, tile),
    };
  }

  /** A cursor stands between characters: its tile is the next one or, at a row's end, the last. */
  tileAtCursor(block: number, { line, column }: Position): TileReport | null {
    return (
      this.tileAt(block, { line, column }) ??
      (column > 0 ? this.tileAt(block, { line, column: column - 1 }) : null)
    );
  }

  describe(block: number, point: Point, view: View): string[] {
    return this.solution(block).describe(tileOf(this.gridBlock(block).grid, point), view);
  }

  check(block: number, request: CheckRequest): CheckResult {
    const { kind, grid } = this.gridBlock(block);
    return checkAnswer(kind, grid, request);
  }

  compare(block: number, request: CompareRequest): Compared | NotCompared {
    const { kind, grid } = this.gridBlock(block);
    return compareTiles(kind, grid, this.solution(block), request);
  }

  search(block: number, options: SearchOptions): Promise<SearchResult> {
    const { kind, grid } = this.gridBlock(block);
    return findFailingGrid(kind, grid, options);
  }

  private gridBlock(index: number): GridBlock<Puzzle> {
    const block = this.reading.blocks[index];
    if (block.status === "broken") throw new Error(block.problems[0].message);
    return block;
  }

  private solution(index: number): Solution {
    const { kind, grid } = this.gridBlock(index);
    const solution = this.solutions.get(index) ?? kind.explore(grid);
    this.solutions.set(index, solution);
    return solution;
  }
}

/** A search takes callbacks, which cannot cross a thread, so it has a call of its own. */
export type Question = Exclude<keyof Analysis, "search">;
export type Arguments<Name extends Question> = Parameters<Analysis[Name]>;
export type Reply<Name extends Question> = ReturnType<Analysis[Name]>;

export function answerQuestion<Name extends Question>(
  analysis: Analysis,
  name: Name,
  args: Arguments<Name>,
): Reply<Name> {
  return Reflect.apply(analysis[name], analysis, args) as Reply<Name>;
}
