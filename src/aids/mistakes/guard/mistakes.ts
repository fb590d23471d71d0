import { gridToRows } from "../../../grid/grid";
import { ALL_HEADINGS, HEADINGS, setOf } from "../../../grid/heading";
import type { Mistake, MistakeCatalogue } from "../mistake";
import { FAR_EDGES, JOINED_COORDINATES, NEAR_EDGES } from "../positions";
import { PYTHON_RECURSION_LIMIT } from "../recursion";
import { generateGuard } from "../../../puzzles/guard/generate";
import { guardFeatures, missedObstructions, type GuardFeature } from "./features";
import {
  backAfterFourTurns,
  backAtStart,
  backOnFirstTile,
  givesUpAfter,
  joinsTrack,
  longerThan,
  neverStops,
  onlyAfterSteps,
  onlyJoinsTrack,
  repeat,
  sameAsLastHeading,
  secondHitOnObstruction,
  SO_FAR,
  THREE_TURNS_BACK,
  trackToTheRight,
  WHOLE_ROUTE,
} from "./loop-checks";
import { guardModel, type GuardOptions } from "./model";

/** The side of a generated map on which the guard makes over a thousand moves. */
const LONG_WALK_SIDE = 60;
const longWalk = (): string[] => gridToRows(generateGuard(LONG_WALK_SIDE, LONG_WALK_SIDE, 1));

type Changes = Partial<GuardOptions>;

const AT_FIRST_MEETING: Changes = { from: "mid-walk", tries: "each route tile" };
const AT_EACH_MOVE: Changes = { from: "mid-walk", tries: "each move" };
const EVERY_TIME: Changes = { counts: "every time" };

/** A solver that looks ahead at each move may keep its finds in a set, or only count them. */
const atEachMove = (changes: Changes): Changes[] => [
  { ...AT_EACH_MOVE, ...changes },
  { ...AT_EACH_MOVE, ...changes, ...EVERY_TIME },
];

const withoutPlacing = (changes: Changes): Changes[] =>
  atEachMove({ solidFrom: "no side", ...changes });

const joinedKeys = (on: "moves" | "turns"): Changes[] =>
  (["xy", "yx"] as const).map((key) => ({ key, loopCheck: repeat({ of: "pose", on }) }));

const WALKING: readonly Mistake<GuardOptions, GuardFeature>[] = [
  {
    id: "turn-and-step",
    title: "Turn and step in one move",
    cause:
      "After a turn the guard steps without looking, so in a corner they walk into the second obstacle. Either turn or step in each move, never both.",
    parts: [1, 2],
    example: [".#..", "..##", ".^..", "..#."],
    feature: "double turn",
    variants: [{ stepsAfterTurn: true }],
    rareVariants: [
      { stepsAfterTurn: true, wipesObstacles: true },
      {
        stepsAfterTurn: true,
        wipesObstacles: true,
        loopCheck: repeat({ of: "pose", on: "moves" }),
      },
    ],
  },
  {
    id: "look-ahead-wraps",
    title: "Looking ahead before the bounds check",
    cause:
      "At an edge the look ahead wraps round, to index -1 or to the next row, and an obstacle on the far side turns the guard. Check the bounds before you read the tile ahead.",
    parts: [1, 2],
    example: [".#..", "...#", ".^.#", "..#."],
    feature: "obstacle on the far side",
    variants: [
      { wrap: "negative index", onlyLooksBeyond: true },
      { wrap: "next row", onlyLooksBeyond: true },
    ],
  },
  {
    id: "walk-wraps",
    title: "Walking off one edge and on at the other",
    cause:
      "The guard steps over an edge and carries on from the far side, because index -1 or the next row is no error. Compare both coordinates with both of their bounds.",
    parts: [1, 2],
    example: [".#.#", ".^.#", "..#.", "...."],
    feature: "leaves",
    variants: [{ wrap: "negative index" }, { wrap: "negative index", key: "tile" }],
    rareVariants: [{ wrap: "next row" }],
  },
  {
    id: "reads-beyond-edge",
    title: "The tile beyond the edge read",
    cause:
      "The tile ahead is read before the bounds are checked, which fails when the guard leaves by the bottom or the right. Check the bounds first.",
    parts: [1, 2],
    example: [".#.", ".^.", "..."],
    feature: "leaves",
    variants: [
      { crashesAtFarEdges: true },
      { crashesAtFarEdges: true, wrap: "negative index", onlyLooksBeyond: true },
    ],
  },
  {
    id: "bounds-too-tight",
    title: "An outer row or column taken for outside",
    cause:
      "The bounds check is off by one, so the guard leaves a tile early and misses any obstacle on that edge. Both 0 and the size less one are on the map.",
    parts: [1, 2],
    example: [".#..", "...#", ".^..", "..#."],
    feature: "obstacle on the edge",
    variants: [{ lostEdges: ALL_HEADINGS }, { lostEdges: NEAR_EDGES }, { lostEdges: FAR_EDGES }],
    rareVariants: HEADINGS.map((edge) => ({ lostEdges: setOf(edge) })),
  },
  {
    id: "start-tile-blocks",
    title: "The start tile taken for an obstacle",
    cause:
      "The guard's mark stays on the map, and they turn at it as at anything that is not a dot. Turn only at an obstacle, or clear the mark first.",
    parts: [1, 2],
    example: [".#..", "..#.", "....", ".^.."],
    feature: "back at the start",
    variants: [{ startBlocks: true }],
  },
  {
    id: "recursion-per-tile",
    title: "Recursion once per tile",
    cause: `Each move is one more nested call, and a long walk passes the limit, which in Python is ${PYTHON_RECURSION_LIMIT}. Move the guard in a loop.`,
    parts: [1, 2],
    get example() {
      return longWalk();
    },
    feature: "leaves",
    variants: [{ depthLimit: PYTHON_RECURSION_LIMIT }],
  },
];

const COUNTING: readonly Mistake<GuardOptions, GuardFeature>[] = [
  {
    id: "start-tile-left-out",
    title: "The start tile left out",
    cause:
      "Tiles are marked as the guard steps onto them, so the start is missed unless they come back to it. Mark the start before the first move.",
    parts: [1],
    example: ["...", ".^.", "..."],
    feature: "never back at the start",
    variants: [{ countsStart: "on return" }],
    rareVariants: [{ countsStart: "never" }],
  },
  {
    id: "start-tile-counted-twice",
    title: "The start tile counted twice",
    cause:
      "The count begins at one for the start, which is counted again when the guard comes back to it. Mark the start like any other tile.",
    parts: [1],
    example: ["..#.", "...#", "..^.", "...."],
    feature: "back at the start",
    variants: [{ countsStart: "again on return" }],
  },
  {
    id: "last-tile-left-out",
    title: "The last tile left out",
    cause:
      "The count is one short, as when the walk ends before the tile under the guard is marked. Mark the tile first, and look ahead afterwards.",
    parts: [1],
    example: ["...", ".^.", "..."],
    feature: "leaves",
    variants: [{ losesLastTile: ALL_HEADINGS }],
    rareVariants: [NEAR_EDGES, FAR_EDGES, ...HEADINGS.map(setOf)].map((losesLastTile) => ({
      losesLastTile,
    })),
  },
  {
    id: "last-line-left-out",
    title: "The way out left out",
    cause:
      "The tiles from the last turn to the edge are not counted, as when only a line that ends at an obstacle is marked. With no obstacle ahead, mark every tile up to the edge, in all four headings.",
    parts: [1],
    example: [".#..", ".^..", "....", "...."],
    feature: "leaves",
    variants: [{ losesLastLine: ALL_HEADINGS }],
    rareVariants: [{ losesLastLine: NEAR_EDGES }, { losesLastLine: FAR_EDGES }],
  },
  {
    id: "step-off-map-counted",
    title: "The step off the map counted",
    cause:
      "The count is one over, as when the position just outside the map is recorded before the bounds are checked. Check the bounds first.",
    parts: [1],
    example: ["...", ".^.", "..."],
    feature: "leaves",
    variants: [{ countsOutside: ALL_HEADINGS }],
    rareVariants: [{ countsOutside: NEAR_EDGES }, { countsOutside: FAR_EDGES }],
  },
  {
    id: "steps-counted",
    title: "Steps counted for tiles",
    cause:
      "Each step adds one, so a tile that the guard crosses twice counts twice. Collect the positions in a set.",
    parts: [1],
    example: [".#..", "...#", ".^..", "..#."],
    feature: "crosses own track",
    variants: [{ countsEachStep: true }],
  },
  {
    id: "duplicates-counted",
    title: "A position counted once per approach",
    cause:
      "A tile that the guard reaches more than once is tried, and counted, each time. Collect the positions in a set.",
    parts: [2],
    example: ["..#.", ".#^#", "#...", "..##"],
    feature: "reached twice",
    variants: [
      { tries: "each move", ...EVERY_TIME },
      { tries: "each pose", from: "start", ...EVERY_TIME },
    ],
  },
  {
    id: "guard-position-counted",
    title: "The guard's position counted for the obstruction's",
    cause:
      "The set holds where the guard stood, so two obstructions beside one tile count once, and one with two approaches twice. Collect the tile ahead.",
    parts: [2],
    example: [".....", "..#..", "..^.#", ".#.#.", "..#.."],
    variants: [{ counts: "where the guard stands" }],
  },
  {
    ...JOINED_COORDINATES,
    example: [
      "..#....#......",
      "......#.....#.",
      "..............",
      "..............",
      "..............",
      ".......^......",
      "..............",
      "..............",
      "..............",
      "..............",
      ".#............",
      "...........#..",
      "#.............",
      ".....#........",
    ],
    variants: joinedKeys("turns"),
    rareVariants: joinedKeys("moves"),
  },
];

const TRIALS: readonly Mistake<GuardOptions, GuardFeature>[] = [
  {
    id: "mid-walk-obstacle",
    title: "Obstruction dropped mid-walk on a tile already crossed",
    cause:
      "The obstruction is put in front of the guard during the walk, even on a tile that they crossed earlier and where it would have turned them then. Try each tile only when it is first reached, or walk again from the start.",
    parts: [2],
    example: [".#...", "....#", ".^...", "..#.#", "...#."],
    feature: "reached twice",
    variants: [...atEachMove({}), ...atEachMove({ loopCheck: joinsTrack(SO_FAR) })],
  },
  {
    id: "start-tile-counted",
    title: "Obstruction allowed on the start tile",
    cause:
      "The guard's own tile is tried too: they walk off it and later bump into it. Leave the start out of the tiles that you try.",
    parts: [2],
    example: ["....", ".##.", ".^.#", "..#."],
    feature: "back at the start",
    variants: [{ triesStart: "walking off it" }],
  },
  {
    id: "start-tile-turns-guard",
    title: "Obstruction allowed on the start tile, where it turns the guard at once",
    cause:
      "The guard's own tile is tried too, and standing on the obstruction makes them turn before their first step. Leave the start out of the tiles that you try.",
    parts: [2],
    example: ["..#.", ".^.#", "..#.", "...."],
    variants: [{ triesStart: "turning on it", from: "start" }],
  },
  {
    id: "obstruction-off-map",
    title: "An obstruction tried outside the map",
    cause:
      "The tile in front of the guard is tried on their last move too, when it is beyond the edge. Try only tiles on the map.",
    parts: [2],
    example: [".#..", "...#", ".^..", "#..."],
    feature: "leaves",
    variants: [{ triesOutside: true }],
  },
  {
    id: "tile-after-turn-skipped",
    title: "The tile after a turn never tried",
    cause:
      "Obstructions are tried only while the guard walks straight on, which skips the first tile after each turn. Try every tile that the guard steps onto.",
    parts: [2],
    example: [".#..", ".^..", "#...", ".#.."],
    variants: [{ skipsAfterTurn: true }],
    rareVariants: [{ skipsAfterTurn: true, skipsFirstMove: true }],
  },
  {
    id: "edge-tile-not-tried",
    title: "The last tile of the route never tried",
    cause:
      "No obstruction is tried on the edge tile from which the guard leaves, though one there can turn them into a loop. Try every tile of the route but the start.",
    parts: [2],
    example: ["....", ".^.#", "#...", "..#."],
    feature: "obstacle on the edge",
    variants: [{ skips: "last tile" }],
    rareVariants: [{ skips: "border" }],
  },
  {
    id: "tiles-near-start-not-tried",
    title: "More than the start tile ruled out",
    cause:
      "Tiles in line with the start are never tried, such as the one ahead, or its whole row and column when x and y must both differ. Rule out the start tile alone.",
    parts: [2],
    example: ["....", ".^.#", "#...", "..#."],
    variants: [{ skips: "start's lines" }, { skips: "first step" }, { skips: "first line" }],
  },
  {
    id: "new-obstacle-hit-once",
    title: "The new obstruction hit only once",
    cause:
      "The guard turns at the obstruction, but it is never placed on the map, so they later walk through it from another side. Keep it in place for the whole walk.",
    parts: [2],
    example: ["......", "......", ".#....", ".....#", "#..^.#", "....#."],
    feature: "obstruction met from two sides",
    variants: [{ solidFrom: "first side" }],
  },
  {
    id: "obstruction-never-placed",
    title: "The obstruction never placed",
    cause:
      "The guard turns once as if at an obstruction, but nothing is there when they come round again. Put it on the map that the trial walks.",
    parts: [2],
    example: ["..#.", "..^.", ".#..", "..#."],
    variants: [{ solidFrom: "no side" }],
  },
  {
    id: "no-trial-loops",
    title: "No trial ever finds a loop",
    cause:
      "The answer is 0 on every map, as when part 2 is not written yet, the obstruction is never placed on the map that is walked, or the guard is not put back at the start. Follow one trial that should loop.",
    parts: [2],
    example: ["....", ".#..", ".^.#", "..#."],
    variants: [{ skips: "all" }],
  },
  {
    id: "guard-not-reset",
    title: "The guard not put back between trials",
    cause:
      "A trial starts with the position or the heading in which an earlier walk ended. Set both back to the start before each trial.",
    parts: [2],
    example: [".....", ".#...", ".^..#", "#....", "....."],
    variants: (["heading", "tile"] as const).flatMap((resets): Changes[] => [
      { resets, from: "first walk's end" },
      ...(["moves", "turns"] as const).map((on) => ({
        resets,
        from: "last trial's end" as const,
        loopCheck: repeat({ of: "pose", on }),
      })),
    ]),
  },
];

const LOOP_CHECKS: readonly Mistake<GuardOptions, GuardFeature>[] = [
  {
    id: "look-right-only",
    title: "Only looking right for an old track",
    cause:
      "A loop is counted only where a right turn leads straight onto an earlier track, but a loop can take many turns and run wholly over new ground. Walk each obstruction out until the guard leaves or repeats.",
    parts: [2],
    example: [".#..", ".^.#", "#...", "...."],
    feature: "loop over new ground",
    variants: [
      ...atEachMove({ loopCheck: trackToTheRight(SO_FAR, "to a wall") }),
      ...atEachMove({ loopCheck: trackToTheRight(SO_FAR, "own tile") }),
      ...atEachMove({ loopCheck: trackToTheRight(WHOLE_ROUTE, "to a wall") }),
    ],
  },
  {
    id: "look-right-through-walls",
    title: "Only looking right for an old track, and through obstacles",
    cause:
      "A loop is counted where an earlier track lies to the right, even behind an obstacle, and nowhere else. Walk each obstruction out until the guard leaves or repeats.",
    parts: [2],
    example: ["..#.", "..^.", ".#..", "..#."],
    feature: "loop over new ground",
    variants: [false, true].flatMap((triesObstacles) =>
      atEachMove({ triesObstacles, loopCheck: trackToTheRight(SO_FAR, "through walls") }),
    ),
  },
  {
    id: "loop-must-rejoin-route",
    title: "Only a way back to the route so far counts",
    cause:
      "The guard turns right with no obstruction on the map, and a loop is counted if they come back to where they have been, but a loop can run wholly over new ground or meet the obstruction from another side. Place the obstruction, and walk from the start until the guard leaves or repeats a position and heading.",
    parts: [2],
    example: [".#...", "#.^.#", "...#.", ".....", "....."],
    feature: "loop without the obstruction",
    variants: withoutPlacing({ loopCheck: onlyJoinsTrack(SO_FAR), missedLoop: "no loop" }),
    rareVariants: [
      ...withoutPlacing({ loopCheck: onlyJoinsTrack(SO_FAR) }),
      ...[false, true].flatMap((triesObstacles) =>
        withoutPlacing({ loopCheck: backOnFirstTile, triesObstacles }),
      ),
    ],
  },
  {
    id: "only-rectangles",
    title: "Only loops of four turns count",
    cause:
      "A loop is counted only where it is a rectangle with the obstruction at a corner, but a loop can take any number of turns. Walk on until the guard leaves or repeats.",
    parts: [2],
    example: [".#...", "....#", "#.^..", "...#.", "....."],
    feature: "loop of many turns",
    variants: [
      ...atEachMove({ loopCheck: backAfterFourTurns }),
      { ...AT_FIRST_MEETING, loopCheck: backAfterFourTurns },
      ...atEachMove({ loopCheck: trackToTheRight(THREE_TURNS_BACK, "to a wall") }),
    ],
    rareVariants: atEachMove({ loopCheck: trackToTheRight(THREE_TURNS_BACK, "through walls") }),
  },
  {
    id: "tile-without-heading",
    title: "Heading ignored in the loop check",
    cause:
      "Coming back to a tile, once or a few times, is taken for a loop, though the guard may only be crossing their own track. Remember the heading with the position.",
    parts: [2],
    example: ["....", "..#.", ".^..", "...."],
    feature: "crosses own track",
    variants: [{ loopCheck: repeat({ of: "tile", on: "steps" }) }],
    rareVariants: [3, 4].flatMap((times) => [
      { loopCheck: repeat({ of: "tile", on: "steps", times }) },
      { loopCheck: repeat({ of: "tile", on: "moves", times }) },
    ]),
  },
  {
    id: "axis-for-heading",
    title: "Opposite headings taken for the same",
    cause:
      "A tile remembers only whether it was crossed along its row or its column, so walking back out of a dead end looks like a loop. Remember all four headings.",
    parts: [2],
    example: ["....", "..#.", ".^..", "...."],
    feature: "double turn",
    variants: [{ loopCheck: repeat({ of: "axis", on: "steps" }) }],
  },
  {
    id: "turn-tile-without-heading",
    title: "Heading ignored when remembering turns",
    cause:
      "A further turn on one tile is taken for a loop, though the guard may be facing another way. Remember the heading with each turn.",
    parts: [2],
    example: [".#.", ".^.", "..."],
    feature: "double turn",
    variants: [{ loopCheck: repeat({ of: "tile", on: "turns" }) }],
    rareVariants: [
      { loopCheck: repeat({ of: "tile", on: "turns", times: 3 }) },
      { loopCheck: repeat({ of: "tile", on: "corners" }) },
    ],
  },
  {
    id: "obstacle-without-side",
    title: "A second hit on an obstacle taken for a loop",
    cause:
      "The guard can meet one obstacle from several sides and still leave. Remember the heading with each hit.",
    parts: [2],
    example: [".....", ".#...", ".....", "#.^.#", "...#."],
    feature: "obstruction met from two sides",
    variants: [
      { loopCheck: repeat({ of: "obstacle", on: "turns" }) },
      { loopCheck: secondHitOnObstruction("any side"), missedLoop: "loop" },
    ],
    rareVariants: [
      { loopCheck: repeat({ of: "obstacle", on: "turns", times: 3 }) },
      { loopCheck: secondHitOnObstruction("any side") },
    ],
  },
  {
    id: "state-kept-between-trials",
    title: "Visited set kept between trials",
    cause:
      "Moves from earlier walks are still in the set, so joining any old track looks like a loop. Start each trial with an empty set.",
    parts: [2],
    example: [".#..", "...#", ".^.#", "...."],
    variants: [
      { loopCheck: repeat({ of: "pose", on: "moves", keptBetweenTrials: true }) },
      { loopCheck: repeat({ of: "pose", on: "turns", keptBetweenTrials: true }) },
      { ...AT_FIRST_MEETING, loopCheck: joinsTrack(WHOLE_ROUTE) },
    ],
  },
  {
    id: "step-limit-too-low",
    title: "A long walk taken for a loop",
    cause:
      "A guard who is still on the map after some number of moves is taken to be in a loop, but a real walk can last several thousand. Look for a repeat of position and heading.",
    parts: [2],
    get example() {
      return longWalk();
    },
    variants: [{ loopCheck: longerThan(1000, "moves") }],
    rareVariants: [
      { loopCheck: longerThan(1001, "moves") },
      ...[1000, 1001].map((limit) => ({ loopCheck: longerThan(limit, "steps") })),
    ],
  },
  {
    id: "last-heading-only",
    title: "Only the last heading kept for each tile",
    cause:
      "Each visit overwrites the tile's heading, so a guard who paces up and down a corridor never seems to repeat. Keep every heading that a tile has seen.",
    parts: [2],
    example: [".#..", ".^..", "#...", ".#.."],
    feature: "paces",
    variants: [
      { loopCheck: sameAsLastHeading("moves") },
      { loopCheck: sameAsLastHeading("steps") },
    ],
  },
  {
    id: "trial-given-up",
    title: "A long trial given up",
    cause:
      "A trial is ended after some number of moves and counts as no loop, but a guard can walk for thousands before they repeat. Go on until they leave, or repeat a position and heading.",
    parts: [2],
    get example() {
      return longWalk();
    },
    variants: [{ loopCheck: givesUpAfter(1000) }],
    rareVariants: [{ loopCheck: givesUpAfter(999) }],
  },
  {
    id: "loop-must-pass-start",
    title: "A loop must pass the start",
    cause:
      "Only a return to the starting position and heading is taken for a loop, but most loops never go back there. Look for a repeat of any position and heading.",
    parts: [2],
    example: ["....", ".#..", ".^.#", "..#."],
    feature: "never back at the start",
    variants: [{ loopCheck: backAtStart, missedLoop: "no loop" }, { loopCheck: backAtStart }],
  },
  {
    id: "loop-must-pass-obstruction",
    title: "A loop must pass the obstruction",
    cause:
      "Only a return to the obstruction is taken for a loop, but it can send the guard into a loop that lies elsewhere. Look for a repeat of any position and heading.",
    parts: [2],
    example: [".#...", "#.^.#", "...#.", ".....", "....."],
    feature: "loop without the obstruction",
    variants: (["no loop", "hang"] as const).map((missedLoop) => ({
      missedLoop,
      loopCheck: secondHitOnObstruction("same side"),
    })),
  },
  {
    id: "loop-never-noticed",
    title: "The loop check never fires",
    cause:
      "No loop is ever noticed, as when what is looked up has another form than what was stored. Store and look up the same position and heading.",
    parts: [2],
    example: ["..#.", "..^.", ".#..", "..#."],
    variants: [{ loopCheck: neverStops }],
  },
  {
    id: "boxed-in-spins",
    title: "Repeats checked only after a step",
    cause:
      "A guard who is walled in on all four sides turns for ever and never takes the step that would be checked. Check for a repeat after each turn too.",
    parts: [2],
    example: [".#.", "#^#", "..."],
    feature: "walled in",
    variants: [{ loopCheck: onlyAfterSteps }],
  },
];

export const guardCatalogue: MistakeCatalogue<GuardOptions> = {
  mistakes: [...TRIALS, ...WALKING, ...LOOP_CHECKS, ...COUNTING],
  styles: [
    { tries: "each tile" },
    AT_FIRST_MEETING,
    { firstWalkIsRight: true },
    { checksFirstWalk: true },
    { missedLoop: "no loop" },
  ],
  stepsForAll: 260_000_000,
  modelWith: guardModel,
  missedProbes: missedObstructions,
  featuresOf: guardFeatures,
};
