// Groups the pieces that light each other, by Tarjan's algorithm with an explicit stack.
import { Scratch } from "../../scratch";
import { downArm, entryPiece, OUTSIDE, pieceOf, rightArm, type Pieces } from "./pieces";

/** The component of the pieces that no entry lights. */
export const UNREACHED = 0;
/** The component of `OUTSIDE`. */
export const DARK = 1;

/** Numbered so that light only passes from a higher component to a lower one. */
export interface Components {
  readonly count: number;
  /** By piece. */
  readonly componentOf: Int32Array;
  /** The pieces of component `c` are `members[starts[c]]` up to `members[starts[c + 1]]`. */
  readonly members: Int32Array;
  readonly starts: Int32Array;
  /** By component: 1 where an entry shines straight into it. */
  readonly entered: Uint8Array;
}

const scratch = {
  componentOf: new Scratch(Int32Array),
  members: new Scratch(Int32Array),
  starts: new Scratch(Int32Array),
  entered: new Scratch(Uint8Array),
  path: new Scratch(Int32Array),
};

export function findComponents(pieces: Pieces, entryCount: number): Components {
  const search = new Search(pieces);
  const { componentOf, entered } = search;
  for (let entry = 0; entry < entryCount; entry++) {
    if (pieces.entryArms[entry] === 0) continue;
    const piece = entryPiece(pieces, entry);
    if (componentOf[piece] === UNREACHED) search.explore(piece);
    entered[componentOf[piece]] = 1;
  }
  return search;
}

/**
 * A piece is open from its first visit until its component is known. Open pieces are stacked
 * downwards from the end of `members`, which finished ones fill from the start. Meanwhile
 * `componentOf` holds a piece's rank, the negative of its place there: lower for an earlier visit,
 * and lower than any component.
 */
class Search implements Components {
  count = DARK + 1;
  readonly componentOf: Int32Array;
  readonly members: Int32Array;
  readonly starts: Int32Array;
  readonly entered: Uint8Array;
  /** For each piece on the way to the current one: the arm taken, and the lowest rank seen. */
  private readonly path: Int32Array;

  constructor(private readonly pieces: Pieces) {
    const { count } = pieces;
    this.componentOf = scratch.componentOf.take(count).fill(UNREACHED, 0, count);
    this.members = scratch.members.take(count);
    this.starts = scratch.starts.take(count + 2);
    this.entered = scratch.entered.take(count + 1).fill(0, 0, count + 1);
    this.path = scratch.path.take(2 * count);
    this.componentOf[OUTSIDE] = DARK;
    this.starts[DARK] = this.starts[DARK + 1] = 0;
  }

  explore(root: number): void {
    const { componentOf, members, path } = this;
    const { links } = this.pieces;
    let top = this.pieces.count - 1;
    let depth = 0;
    let arm = rightArm(root);
    let lowest = (componentOf[root] = -top);
    members[top] = root;
    while (true) {
      const next = links[arm];
      const rank = componentOf[next];
      if (rank === UNREACHED) {
        path[depth++] = arm;
        path[depth++] = lowest;
        members[--top] = next;
        lowest = componentOf[next] = -top;
        arm = rightArm(next);
        continue;
      }
      lowest = Math.min(lowest, rank);
      while (arm === downArm(pieceOf(arm))) {
        if (lowest === componentOf[pieceOf(arm)]) top = this.close(top, -lowest);
        if (depth === 0) return;
        lowest = Math.min(lowest, path[--depth]);
        arm = path[--depth];
      }
      arm++;
    }
  }

  /** Makes a component of the open pieces from `top` to `last`, and returns the new top. */
  private close(top: number, last: number): number {
    const { componentOf, members, starts } = this;
    const component = this.count++;
    let filled = starts[component];
    for (; top <= last; top++) {
      const piece = members[top];
      members[filled++] = piece;
      componentOf[piece] = component;
    }
    starts[component + 1] = filled;
    return top;
  }
}
