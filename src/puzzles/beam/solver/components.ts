// Groups the pieces that all light each other, by Tarjan's algorithm with explicit stacks.
import { Scratch } from "../../scratch";
import { DARK, downArm, isDownArm, OUTSIDE, pieceOf, rightArm, UNREACHED } from "./numbering";
import { entryPiece, type Pieces } from "./pieces";

/** Numbered so that light only passes from a higher component to a lower one. */
export interface Components {
  count: number;
  /** By piece. */
  readonly componentOf: Int32Array;
  /** The pieces of component `c` are `members[starts[c]]` up to `members[starts[c + 1]]`. */
  readonly members: Int32Array;
  readonly starts: Int32Array;
  /** By component: the lengths of its arms, added up. */
  readonly lengths: Int32Array;
  /** By component: 1 where an entry shines straight into it. */
  readonly entered: Uint8Array;
}

const scratch = {
  componentOf: new Scratch(Int32Array),
  members: new Scratch(Int32Array),
  starts: new Scratch(Int32Array),
  lengths: new Scratch(Int32Array),
  entered: new Scratch(Uint8Array),
  path: new Scratch(Int32Array),
};

export function findComponents(pieces: Pieces, entryCount: number): Components {
  const { count } = pieces;
  const components: Components = {
    count: DARK + 1,
    componentOf: scratch.componentOf.take(count).fill(UNREACHED, 0, count),
    members: scratch.members.take(count),
    starts: scratch.starts.take(count + 2),
    lengths: scratch.lengths.take(count + 1),
    entered: scratch.entered.take(count + 1).fill(0, 0, count + 1),
  };
  const { componentOf, starts, entered } = components;
  const path = scratch.path.take(2 * count);
  componentOf[OUTSIDE] = DARK;
  starts[DARK] = 0;
  for (let entry = 0; entry < entryCount; entry++) {
    const piece = entryPiece(pieces, entry);
    if (piece === OUTSIDE) continue;
    if (componentOf[piece] === UNREACHED) explore(piece, pieces, components, path);
    entered[componentOf[piece]] = 1;
  }
  listMembers(pieces, components);
  return components;
}

/**
 * Gives a component to each piece that `root` lights, and leaves in `starts` where each one ends.
 *
 * A piece is open from its first visit until its component is known. Open pieces are stacked
 * downwards from the end of `members`, and meanwhile `componentOf` holds their rank, the negative
 * of their place there: lower for an earlier visit, and lower than any component. For each piece
 * on the way to the current one, `path` holds the arm taken and the lowest rank found so far.
 */
function explore(root: number, pieces: Pieces, components: Components, path: Int32Array): void {
  const { componentOf, members: open, starts } = components;
  const { links } = pieces;
  let top = pieces.count - 1;
  let depth = 0;
  let arm = rightArm(root);
  let lowest = (componentOf[root] = -top);
  open[top] = root;
  while (true) {
    const next = links[arm];
    if (componentOf[next] === UNREACHED) {
      path[depth++] = arm;
      path[depth++] = lowest;
      open[--top] = next;
      lowest = componentOf[next] = -top;
      arm = rightArm(next);
      continue;
    }
    lowest = Math.min(lowest, componentOf[next]);
    while (isDownArm(arm)) {
      if (lowest === componentOf[pieceOf(arm)]) {
        const component = components.count++;
        const below = 1 - lowest;
        starts[component] = starts[component - 1] + below - top;
        while (top < below) componentOf[open[top++]] = component;
      }
      if (depth === 0) return;
      lowest = Math.min(lowest, path[--depth]);
      arm = path[--depth];
    }
    arm = downArm(pieceOf(arm));
  }
}

/** A counting sort. In reading order, a large component is far kinder to the caches. */
function listMembers(pieces: Pieces, components: Components): void {
  const { count, componentOf, members, starts, lengths } = components;
  const armLengths = pieces.lengths;
  starts[count] = starts[count - 1];
  lengths.fill(0, 0, count);
  for (let piece = pieces.count - 1; piece > OUTSIDE; piece--) {
    const component = componentOf[piece];
    if (component === UNREACHED) continue;
    members[--starts[component]] = piece;
    lengths[component] += armLengths[rightArm(piece)] + armLengths[downArm(piece)];
  }
}
