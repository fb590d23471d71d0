import {
  DOWN,
  HEADINGS,
  LEFT,
  reverse,
  RIGHT,
  setOf,
  STEP_X,
  STEP_Y,
  turnRight,
  UP,
  type Heading,
} from "../../../grid/heading";
import type { Mistake, MistakeCatalogue } from "../mistake";
import { FAR_EDGES, JOINED_COORDINATES, NEAR_EDGES } from "../positions";
import { PYTHON_RECURSION_LIMIT } from "../recursion";
import {
  exitsOf,
  FALLING_MIRROR,
  HORIZONTAL_SPLITTER,
  RISING_MIRROR,
  VERTICAL_SPLITTER,
} from "../../../puzzles/beam/rules";
import { beamFeatures, missedEntries, recognizeEntry, type BeamFeature } from "./features";
import { beamModel, type BeamOptions } from "./model";
import { MIRRORS, type DeviceRule } from "./simulator";
import {
  entriesWith,
  everyHeading,
  everyTile,
  isCorner,
  onEdges,
  placeOnEdge,
} from "./wrong-entries";

type Changes = Partial<BeamOptions>;

/** Round numbers, and one more for a count from 0. */
const LENGTH_LIMITS = [100, 101, 200, 201, 500, 501, 1000, 1001];
/** Frames without a newly lit tile that solvers are seen to wait for. */
const PATIENCES = [2, 1, 3, 4, 5, 6, 10, 11];

/** Which beam reaches a tile first depends on the order in which they are followed. */
const SPLIT_ORDERS: Changes[] = [setOf(UP), setOf(DOWN)].flatMap((vertical) =>
  [setOf(RIGHT), setOf(LEFT)].map((horizontal) => ({ firstHalves: vertical | horizontal })),
);
const withStackOrQueue = (changes: Changes): Changes[] => [
  changes,
  { ...changes, breadthFirst: true },
];

/** The ways in which people loop over the edges. */
const ENTRY_ORDERS: Heading[][][] = [
  [
    [DOWN, UP],
    [RIGHT, LEFT],
  ],
  [
    [RIGHT, LEFT],
    [DOWN, UP],
  ],
  [[DOWN], [UP], [RIGHT], [LEFT]],
  [[RIGHT], [LEFT], [DOWN], [UP]],
];
const SINGLE_EDGES = HEADINGS.map((edge) => [edge]);

const otherMirror: DeviceRule = (code, heading) =>
  exitsOf(code === RISING_MIRROR ? FALLING_MIRROR : RISING_MIRROR, heading);

const otherSplitter: DeviceRule = (code, heading) =>
  exitsOf(code === VERTICAL_SPLITTER ? HORIZONTAL_SPLITTER : VERTICAL_SPLITTER, heading);

/** Follows `rule` for the given devices and headings, and the puzzle for the others. */
function where(codes: number[], headings: readonly Heading[], rule: DeviceRule): DeviceRule {
  return (code, heading) =>
    (codes.includes(code) && headings.includes(heading) ? rule : exitsOf)(code, heading);
}

/** The rows of a square in which one beam winds over every tile, more than the recursion limit. */
function windingRows(): string[] {
  const side = Math.ceil(Math.sqrt(PYTHON_RECURSION_LIMIT + 1));
  const middle = ".".repeat(side - 2);
  return Array.from({ length: side }, (_, y) =>
    y % 2 === 1 ? `/${middle}/` : `${y === 0 ? "." : "\\"}${middle}\\`,
  );
}

const DEVICES: readonly Mistake<BeamOptions, BeamFeature>[] = [
  {
    id: "first-tile-ignored",
    title: "The entry tile ignored",
    cause:
      "The beam moves before it looks, so a mirror or splitter on its first tile does nothing. Let the entry tile act on the beam like any other.",
    parts: [1, 2],
    example: ["|.|", "...", "..."],
    feature: "device on the entry",
    variants: [{ ignoresEntryTile: true }],
  },
  {
    id: "first-heading-fixed",
    title: "The first heading written in by hand",
    cause:
      "The beam always sets out downwards, which is right only where the first tile turns it that way. Start it heading right, and let the entry tile act on it.",
    parts: [1],
    example: ["...", "-..", "..."],
    feature: "leaves",
    variants: [{ ignoresEntryTile: true, firstEntry: { tile: 0, heading: DOWN } }],
  },
  {
    id: "last-tile-ignored",
    title: "A device on the edge ignored",
    cause:
      "A beam is dropped when the tile beyond is off the grid, before the mirror or splitter under it has turned it. Turn first, and check the bounds afterwards.",
    parts: [1, 2],
    example: ["..|", "...", "..."],
    feature: "device on the way out",
    variants: [{ ignoresExitTile: "always" }],
    rareVariants: [{ ignoresExitTile: "straight after a device" }],
  },
  {
    id: "mirrors-swapped",
    title: "The two mirrors swapped",
    cause:
      "Each mirror turns the beam as the other should, often because y is taken to grow upwards. A beam heading right goes up at / and down at \\.",
    parts: [1, 2],
    example: ["\\..", "...", "..."],
    feature: "mirror",
    variants: [{ mirrors: otherMirror }],
  },
  {
    id: "mirror-turns-one-way",
    title: "A mirror always turns the same way",
    cause:
      "A mirror is taken to turn every beam left, or every beam right, but that depends on the heading. A / turns a beam along a row to its left, and one along a column to its right.",
    parts: [1, 2],
    example: ["\\|-", "...", "\\./"],
    feature: "mirror",
    variants: [MIRRORS, [RISING_MIRROR], [FALLING_MIRROR]].flatMap((codes) => [
      { mirrors: where(codes, [UP, DOWN], otherMirror) },
      { mirrors: where(codes, [LEFT, RIGHT], otherMirror) },
    ]),
  },
  {
    id: "mirror-case-wrong",
    title: "One case of a mirror wrong",
    cause:
      "For one mirror and one heading, the beam turns the wrong way. Check all eight cases against a drawing.",
    parts: [1, 2],
    example: [".|.", "|/.", "\\/."],
    feature: "mirror",
    variants: MIRRORS.flatMap((code) =>
      HEADINGS.map((heading) => ({ mirrors: where([code], [heading], otherMirror) })),
    ),
  },
  {
    id: "splitters-swapped",
    title: "The two splitters swapped",
    cause:
      "Each splitter acts as the other should, often because rows and columns are mixed up. A beam along a row passes through - and is split by |.",
    parts: [1, 2],
    example: [".|.", "...", "..."],
    feature: "split",
    variants: [{ splitters: otherSplitter }],
  },
  {
    id: "split-half-lost",
    title: "One half of a split beam lost",
    cause:
      "A splitter sends the beam one way only, as when the second half overwrites the first or follows a return. Follow both halves.",
    parts: [1, 2],
    example: [".|.", "...", ".-."],
    feature: "split",
    variants: SPLIT_ORDERS.map(({ firstHalves = 0 }) => ({
      splitters: (code, heading) => exitsOf(code, heading) & firstHalves || exitsOf(code, heading),
    })),
  },
  {
    id: "bounds-too-tight",
    title: "An outer row or column taken for outside",
    cause:
      "The bounds check is off by one, so beams end a tile early and miss any device on that edge. Both 0 and the size less one are on the grid.",
    parts: [1, 2],
    example: [".\\.", "...", ".-/"],
    feature: "device on the way out",
    variants: [{ lostEdges: FAR_EDGES }, { lostEdges: NEAR_EDGES }, { losesIndexZero: true }],
    rareVariants: HEADINGS.map((edge) => ({ lostEdges: setOf(edge) })),
  },
  {
    id: "beam-wraps",
    title: "A beam leaves by one edge and comes back at the other",
    cause:
      "The beam carries on from the far side, because index -1 or the next row is no error. Compare both coordinates with both of their bounds.",
    parts: [1, 2],
    example: [".\\.", "./.", "..."],
    feature: "leaves",
    variants: [
      { wrap: "negative index", key: "tile" },
      { wrap: "negative index" },
      { wrap: "next row" },
    ],
  },
];

const MEMORY: readonly Mistake<BeamOptions, BeamFeature>[] = [
  {
    id: "visited-without-heading",
    title: "Visited set without the heading",
    cause:
      "A beam stops on any tile that is already lit, though it may be crossing it in a new direction. Remember the heading with the position.",
    parts: [1, 2],
    example: [".|.", "..-", ".-|"],
    feature: "crossing",
    variants: [false, true].flatMap((breadthFirst) =>
      SPLIT_ORDERS.map((order): Changes => ({ ...order, breadthFirst, forgets: "heading" })),
    ),
  },
  {
    id: "device-used-once",
    title: "A device used only once",
    cause:
      "A beam stops at a device that any beam has met, but a mirror has two sides. Remember the heading with the position.",
    parts: [1, 2],
    example: [".\\..", "....", "|/..", "-/.."],
    feature: "device met twice",
    variants: withStackOrQueue({ forgets: "heading on devices" }),
  },
  {
    id: "axis-for-heading",
    title: "Opposite headings taken for the same",
    cause:
      "A tile remembers only whether it was lit along its row or its column, but beams with opposite headings go different ways. Remember all four headings.",
    parts: [1, 2],
    example: ["|/..", "\\.\\\\", "....", "..\\/"],
    feature: "device met twice",
    variants: withStackOrQueue({ forgets: "sense" }),
  },
  {
    ...JOINED_COORDINATES,
    example: [
      "....\\.......",
      "............",
      "............",
      "./..-....../",
      "............",
      "............",
      "............",
      "............",
      "............",
      "............",
      "............",
      "............",
    ],
    variants: (["xy", "yx"] as const).map((key) => ({ key })),
    rareVariants: (["xy", "yx"] as const).map((key) => ({ key, keyedSets: "both" })),
  },
  {
    id: "state-kept-between-entries",
    title: "State kept between entries",
    cause:
      "What one entry lit or visited is still there when the next is tried, so the counts are not their own. Start each entry with empty sets, and beware of globals and default arguments.",
    parts: [2],
    example: ["..-", "...", "..."],
    variants: [
      { keeps: "both sets" },
      ...ENTRY_ORDERS.map((loops): Changes => ({
        keeps: "visited set",
        entries: entriesWith((entry) => entry, loops),
      })),
    ],
  },
  {
    id: "stop-when-count-stalls",
    title: "Stopping when the count stalls",
    cause:
      "The run ends after a few frames without a newly lit tile, but a beam can cross lit tiles for a long way and then reach dark ones. Stop each beam only when it repeats a position and heading.",
    parts: [1, 2],
    example: ["\\//.-|", "./\\\\|-", "./\\.\\.", "\\.///|", "/-..//", "-.\\/-."],
    feature: "crossing",
    variants: PATIENCES.map((patience) => ({ breadthFirst: true, patience })),
  },
  {
    id: "step-limit-too-low",
    title: "Beams cut off after a fixed number of steps",
    cause:
      "A beam is dropped after some number of steps or nested calls, but on a real input it can run for thousands. Stop a beam only when it leaves, or repeats a position and heading.",
    parts: [1, 2],
    example: windingRows(),
    feature: "leaves",
    variants: [{ lengthLimit: LENGTH_LIMITS[0], breadthFirst: true }],
    rareVariants: LENGTH_LIMITS.map((lengthLimit) => ({ lengthLimit })),
  },
  {
    id: "no-loop-check",
    title: "No loop check",
    cause:
      "Each beam is followed until it leaves, as when the check is missing or never fires, but splitters can keep light going round for ever. Stop a beam when it repeats a position and heading.",
    parts: [1, 2],
    example: [".|-", "...", ".\\/"],
    feature: "cycle",
    variants: [{ checksOn: "no tiles" }],
  },
  {
    id: "loop-check-only-on-dots",
    title: "Loop check only on empty tiles",
    cause:
      "Repeats are noticed only on empty tiles, so a cycle made wholly of mirrors and splitters never ends. Record the heading on every tile, apart from the grid itself.",
    parts: [1, 2],
    example: [".|.", "-|.", "\\-."],
    feature: "cycle",
    variants: [{ checksOn: "empty tiles" }],
  },
  {
    id: "recursion-per-tile",
    title: "Recursion once per tile",
    cause: `Each tile is one more nested call, and a long beam passes the limit, which in Python is ${PYTHON_RECURSION_LIMIT}. Keep the beams in a list and loop over it.`,
    parts: [1, 2],
    example: windingRows(),
    feature: "leaves",
    variants: [{ depthLimit: PYTHON_RECURSION_LIMIT }],
  },
];

const COUNTING: readonly Mistake<BeamOptions, BeamFeature>[] = [
  {
    id: "off-grid-counted",
    title: "Tiles off the grid counted",
    cause:
      "A position is recorded before its bounds are checked, so each place where a beam leaves adds a tile. Check the bounds first.",
    parts: [1, 2],
    example: ["...", "...", "..."],
    feature: "leaves",
    variants: [{ countsExits: true }, { countsExits: true, countsSource: true }],
  },
  {
    id: "outside-start-counted",
    title: "One position too many counted",
    cause:
      "The count is one over, as when the beam starts one step outside the grid and that position is counted with the tiles. Count only positions on the grid.",
    parts: [1, 2],
    example: ["...", "...", "..."],
    feature: "leaves",
    variants: [{ countsSource: true }],
  },
  {
    id: "entry-tile-left-out",
    title: "The entry tile left out",
    cause:
      "Tiles are lit as the beam moves onto them, so the first is missed unless light comes back to it. Light the entry tile before the first move.",
    parts: [1, 2],
    example: ["...", "...", "..."],
    feature: "leaves",
    variants: [{ countsEntryTile: false }],
  },
  {
    id: "visits-counted",
    title: "A tile counted once per heading",
    cause:
      "The answer is the size of the visited set, which holds a tile once for each heading. Count the distinct positions.",
    parts: [1, 2],
    example: ["..|", ".|/", "..."],
    feature: "crossing",
    variants: [{ countsVisits: true }],
  },
];

const ENTRIES: readonly Mistake<BeamOptions, BeamFeature>[] = [
  {
    id: "every-tile-is-an-entry",
    title: "Interior tiles tried as entries",
    cause:
      "Beams are started from every tile, and one from the inside can light more than any from the edge. Start only on edge tiles, heading inwards.",
    parts: [2],
    example: ["...", "...", "|.|"],
    variants: [{ entries: everyTile }],
  },
  {
    id: "every-heading-is-an-entry",
    title: "Edge tiles entered with every heading",
    cause:
      "Beams are started along the edge and out of it too, and one of those can light more than any from outside. Start each only away from its edge.",
    parts: [2],
    example: ["-..", "...", "-.."],
    variants: [{ entries: everyHeading }],
  },
  {
    id: "corners-entered-one-way",
    title: "Corners entered one way",
    cause:
      "Each edge tile is given one heading, but a corner lies on two edges. Try each corner both along its row and along its column.",
    parts: [2],
    example: ["...", "...", ".|."],
    variants: (
      [
        [LEFT, RIGHT],
        [UP, DOWN],
      ] as const
    ).map((edges) => ({
      entries: onEdges(edges, (entry, size) => !isCorner(entry, size) && entry),
    })),
  },
  {
    id: "entry-range-short",
    title: "The end of each edge not tried",
    cause:
      "The loops over the edges start one late or stop one early. Try every index from 0 to the size less one.",
    parts: [2],
    example: ["...", "...", "..-"],
    variants: [[1], [0], [0, 1]].map((ends) => ({
      entries: entriesWith(
        (entry, size) => ends.every((end) => placeOnEdge(entry, size)[end] > 0) && entry,
      ),
    })),
  },
  {
    id: "edge-left-out",
    title: "An edge never entered",
    cause:
      "No beam comes in from one of the edges, as when its loop is missing or starts beyond the last row or column. Try all four edges, each from its own outermost tiles.",
    parts: [2],
    example: [".-.", "...", "..."],
    variants: [...SINGLE_EDGES, [UP, LEFT], [UP, DOWN], [LEFT, RIGHT]].map((edges) => ({
      entries: onEdges(edges as Heading[], () => false),
    })),
  },
  {
    id: "edge-entered-late",
    title: "Entries one tile inside the edge",
    cause:
      "Some beams start on the second tile of their row or column, so the edge tile neither counts nor acts. Start on the outermost tile, or one step outside it.",
    parts: [2],
    example: ["...", "|.|", "..."],
    variants: [[UP, LEFT] as const, [DOWN, RIGHT] as const, HEADINGS].map((edges) => ({
      entries: onEdges(edges, ({ x, y, heading }) => ({
        x: x + STEP_X[heading],
        y: y + STEP_Y[heading],
        heading,
      })),
    })),
  },
  {
    id: "edge-entries-transposed",
    title: "Row and column swapped in the entries",
    cause:
      "The entries of an edge have their two coordinates the wrong way round, so those beams run along another edge. Write each entry in the order that the beam's code expects.",
    parts: [2],
    example: ["./-", "-..", "\\./"],
    variants: [...SINGLE_EDGES, HEADINGS].map((edges) => ({
      entries: onEdges(edges, ({ x, y, heading }) => ({ x: y, y: x, heading })),
    })),
  },
  {
    id: "edge-entries-wrong-heading",
    title: "An edge entered with the wrong heading",
    cause:
      "The beams of one edge start along it or out of it, often after a copied loop. Each must head away from its edge.",
    parts: [2],
    example: ["/.|", "-..", "..."],
    variants: SINGLE_EDGES.flatMap((edges) =>
      [reverse, turnRight, (heading: Heading) => reverse(turnRight(heading))].map((turn) => ({
        entries: onEdges(edges, (entry) => ({ ...entry, heading: turn(entry.heading) })),
      })),
    ),
  },
  {
    id: "width-height-swapped",
    title: "Width and height swapped",
    cause:
      "The list of entries takes the width for the height or the other way round, which a square grid hides. The last column is the width less one, and the last row is the height less one.",
    parts: [2],
    example: ["...-", "....", "...."],
    variants: [
      {
        entries: onEdges([UP, LEFT], (entry, { width, height }) =>
          entry.heading === UP ? { ...entry, y: width - 1 } : { ...entry, x: height - 1 },
        ),
      },
      {
        entries: entriesWith(
          (entry, size) => placeOnEdge(entry, size)[0] < Math.min(size.width, size.height) && entry,
        ),
      },
    ],
  },
];

export const beamCatalogue: MistakeCatalogue<BeamOptions> = {
  mistakes: [...DEVICES, ...MEMORY, ...COUNTING, ...ENTRIES],
  styles: [...SPLIT_ORDERS, { breadthFirst: true }],
  stepsForAll: 75_000_000,
  modelWith: beamModel,
  missedProbes: missedEntries,
  featuresOf: beamFeatures,
  recognize: recognizeEntry,
};
