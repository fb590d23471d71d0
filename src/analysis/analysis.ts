import type { Comparison } from "../puzzles/comparison";
import { gridToText, pointOf, tileOf, type Point } from "../grid/grid";
import { packGrid, type PackedGrid } from "../grid/packing";
import { readGrids } from "../grid/read";
import type { GridBlock, Position, Reading, ReadOptions, Span } from "../grid/reading";
import { puzzleById, PUZZLES } from "../puzzles";
import { latest } from "../puzzles/common/memo";
import type { Answers, ProbeOffer, Puzzle, Scene, Solution, View } from "../puzzles/puzzle";
import { sceneAt } from "../puzzles/scene";
import { applyEdit, onlyLines, type Edit } from "./edits";
import { outlineOf, type Outline } from "./outline";
import { Painter, type Paint, type RunToPaint, type Viewport } from "./paint";
import { findBlock, relocate, type TrackedGrid } from "./tracking";

export interface ReadRequest extends ReadOptions {
  /** Read these lines alone. */
  readonly selection?: Span;
}

/** What is shown of one grid, in the editor and in the panel alike. */
export interface ViewState {
  readonly view: View;
  /** Where the run is paused; null shows all of it. */
  readonly moment: number | null;
  /** Whether the answers, and all that would give them away, are hidden. */
  readonly concealed: boolean;
  readonly comparison: Comparison | null;
}

export interface TileReport extends Point {
  readonly span: Span;
  readonly character: string;
  readonly name: string;
  readonly offers: readonly ProbeOffer[];
  /** Why there are no offers. */
  readonly refusal?: string;
}

/** What has been worked out since the last edit. */
interface Results {
  readonly reading: Reading<Puzzle>;
  readonly outline: Outline;
  readonly solutions: Map<number, Solution>;
  /** Scrolling asks for the same scene again and again. */
  readonly painter: (request: PaintRequest) => Painter;
}

type PaintRequest = ViewState & { readonly block: number; readonly arrows: boolean };

/**
 * The service behind the editor: a copy of one text, and all that can be asked about it. A method
 * whose first parameter is `block`, an index into the outline, is a question about that grid.
 */
export class Analysis {
  private text = "";
  private request: ReadRequest = {};
  private cache: Results | undefined;

  /** The text comes in pieces, so that sending it never blocks for long. */
  append(piece: string): void {
    this.text += piece;
    this.cache = undefined;
  }

  update(edits: readonly Edit[], request: ReadRequest): void {
    this.text = edits.reduce(applyEdit, this.text);
    this.request = request;
    this.cache = undefined;
  }

  /** The outline, and each of `tracked` as it stands now. */
  read(tracked: readonly TrackedGrid[]): { outline: Outline; tracked: TrackedGrid[] } {
    const { outline } = this.results;
    return { outline, tracked: tracked.map((each) => this.find(each)?.tracked ?? each) };
  }

  /** It takes no block, so that it can be asked at a keystroke without waiting for the outline. */
  paint(tracked: TrackedGrid, state: Omit<ViewState, "view">, viewport: Viewport): Paint | null {
    const found = this.find(tracked);
    if (!found) return null;
    const request = {
      ...state,
      block: found.block,
      view: found.tracked.view,
      arrows: viewport.arrows,
    };
    const painter = state.comparison ? this.painterOf(request) : this.results.painter(request);
    return painter.paint(viewport);
  }

  /** Whether each of `stretches`, read on its own, holds a grid of several rows and nothing broken. */
  holdGrids(stretches: readonly Span[]): boolean[] {
    return stretches.map((lines) =>
      readGrids(onlyLines(this.text, lines), PUZZLES, this.request).blocks.every(
        (block) => block.status === "grid" && block.grid.height > 1,
      ),
    );
  }

  generate(puzzleId: string, width: number, height: number, seed: number): string {
    return gridToText(puzzleById(puzzleId).generate(width, height, seed));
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

  /** The view's probe, or else where its run begins. */
  startOf(block: number, view: View): Span {
    if (view.probe) return this.spanOf(block, view.probe);
    const solution = this.solution(block);
    const { markers } = solution.footprint?.(view) ?? solution.scene(view);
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

  describe(block: number, point: Point, view: View, moment: number | null): string[] {
    const tile = tileOf(this.gridBlock(block).grid, point);
    return this.solution(block).describe(tile, view, moment ?? undefined);
  }

  private get results(): Results {
    if (!this.cache) {
      const { selection } = this.request;
      const text = selection ? onlyLines(this.text, selection) : this.text;
      const reading = readGrids(text, PUZZLES, this.request);
      const painter = latest((request: PaintRequest) => this.painterOf(request));
      this.cache = { reading, outline: outlineOf(reading), solutions: new Map(), painter };
    }
    return this.cache;
  }

  /** Undefined unless it is a whole grid now. */
  private find(tracked: TrackedGrid): { block: number; tracked: TrackedGrid } | undefined {
    const { outline } = this.results;
    const block = findBlock(outline, tracked);
    if (block === undefined || outline.blocks[block].status === "broken") return undefined;
    return { block, tracked: relocate(tracked, this.gridBlock(block)) };
  }

  private painterOf(request: PaintRequest): Painter {
    return new Painter(this.gridBlock(request.block), this.runOf(request), request.comparison);
  }

  private runOf({ block, view, moment, concealed, arrows }: PaintRequest): RunToPaint {
    if (concealed) {
      const touched = new Uint8Array(this.gridBlock(block).grid.tiles.length);
      return { touched, markers: [], picked: new Int32Array() };
    }
    const solution = this.solution(block);
    // On a large grid a trace takes ten times as long, and the panel makes its own.
    const footprint = moment === null && !arrows ? solution.footprint?.(view) : undefined;
    if (footprint) return footprint;
    const scene = sceneAt(solution.scene(view), moment);
    return { ...scene, touched: scene.trace.touched };
  }

  protected gridBlock(index: number): GridBlock<Puzzle> {
    const block = this.results.reading.blocks[index];
    if (block.status === "broken") throw new Error(block.problems[0].message);
    return block;
  }

  protected solution(block: number): Solution {
    const { kind, grid } = this.gridBlock(block);
    const solution = this.results.solutions.get(block) ?? kind.explore(grid);
    this.results.solutions.set(block, solution);
    return solution;
  }
}
