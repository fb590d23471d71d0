// Everything that passes between the panel and its host. No content is sent before "ready".
import type { ViewState } from "../analysis/analysis";
import type { Point } from "../grid/grid";
import type { PackedGrid } from "../grid/packing";
import type { Card } from "./card";

/** Which grid is shown. */
export interface GridFile {
  /** Stays the same through edits and reloads, until the grid is replaced or closed. */
  readonly id: string;
  readonly uri: string;
  /** With its folder, and its line where the file has several grids. */
  readonly name: string;
  readonly path: string;
}

/** The model's state. The comparison is left out while it stays the same. */
export interface StateUpdate extends Omit<ViewState, "comparison"> {
  readonly comparison?: ViewState["comparison"];
  /** The `serial` of the last choice that has gone into it. */
  readonly serial: number;
}

/** Why there is no picture. `name` is the file's. */
export type Notice =
  | { readonly kind: "no-grid" }
  | { readonly kind: "reading"; readonly name: string }
  | { readonly kind: "problem" | "remark"; readonly name: string; readonly message: string };

export type ToPanel =
  | {
      readonly type: "grid";
      readonly file: GridFile;
      readonly puzzleId: string;
      readonly grid: PackedGrid;
      readonly state: StateUpdate;
    }
  | { readonly type: "state"; readonly state: StateUpdate }
  /** The tile under the editor's cursor. */
  | { readonly type: "cursor"; readonly cursor: Point | null }
  | { readonly type: "notice"; readonly notice: Notice }
  | { readonly type: "card"; readonly card: Card | undefined }
  /** The panel is visible again. A page that outlived being hidden answers "ready" once more. */
  | { readonly type: "wake" };

export type Request =
  | ({ readonly type: "choose"; readonly gridId: string; readonly serial: number } & Pick<
      ViewState,
      "view" | "moment"
    >)
  | { readonly type: "show-answers" }
  | { readonly type: "dismiss-comparison" }
  | { readonly type: "comparison-action" }
  | { readonly type: "reveal-tile"; readonly point: Point }
  | { readonly type: "reveal-problem" }
  | { readonly type: "open-sample" }
  /** `what` is for the confirmation, such as "the part 1 answer". */
  | { readonly type: "copy"; readonly text: string; readonly what: string }
  | {
      readonly type: "save-picture";
      readonly format: "png" | "gif";
      readonly bytes: Uint8Array;
      /** The address of the grid that it shows. */
      readonly source: string;
    };

export type ToHost =
  | { readonly type: "ready" }
  | { readonly type: "card-action"; readonly title: string }
  /** A hidden page is thrown away, and cannot say itself that its animation is lost. */
  | { readonly type: "animating"; readonly isBusy: boolean }
  | Request;

/** The part of the panel's saved state that the host reads after a window reload. */
export interface Bookmark {
  readonly file: GridFile;
}
