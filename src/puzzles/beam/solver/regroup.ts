// Repairs a tour that keeps going back and forth between stops with little light in common.
// That happens on repeating patterns, whose light runs in lattices that overlap but never mix.
import { seededRandom } from "../../random";
import type { Lighting } from "./lighting";
import type { Network } from "./network";
import { DARK, downArm, rightArm } from "./numbering";

/** Enough, for each tile and each device, to turn every arm on and off once. */
const STEPS_ALLOWED = 4;

/** Calls `visit` for each stop, and regroups those to come whenever `lighting` has walked too far. */
export function visitStops(
  stops: Int32Array,
  lighting: Lighting,
  visit: (stop: number) => void,
): void {
  const { network } = lighting;
  const allowance = STEPS_ALLOWED * (network.grid.tiles.length + network.devices.count);
  let limit = lighting.steps + allowance;
  for (let index = 0; index < stops.length; index++) {
    if (lighting.steps > limit) {
      const tickets = drawTickets(network, lighting.cores, index);
      stops.subarray(index).sort((a, b) => tickets[a] - tickets[b]);
      limit = lighting.steps + allowance;
    }
    visit(stops[index]);
  }
}

/**
 * MinHash: every component draws a ticket, a longer one tending to draw lower, and keeps the lowest
 * among all that it lights. The more light two stops share, the likelier they hold the same ticket.
 */
function drawTickets(network: Network, cores: readonly number[], seed: number): Float32Array {
  const { links } = network.pieces;
  const { count, componentOf, members, starts, lengths } = network.components;
  const random = seededRandom(seed);
  const tickets = new Float32Array(count).fill(1);
  for (let component = DARK + 1; component < count; component++) {
    if (cores.includes(component)) continue;
    let lowest = random.fraction() / lengths[component];
    for (let member = starts[component]; member < starts[component + 1]; member++) {
      const piece = members[member];
      const byRightArm = tickets[componentOf[links[rightArm(piece)]]];
      const byDownArm = tickets[componentOf[links[downArm(piece)]]];
      lowest = Math.min(lowest, byRightArm, byDownArm);
    }
    tickets[component] = lowest;
  }
  return tickets;
}
