import { HEADING_NAMES } from "../../grid/heading";
import type { GridKind } from "../../grid/reading";
import { GUARD_HEADINGS } from "./rules";

export const guardKind: GridKind & { readonly id: "guard" } = {
  id: "guard",
  tileKinds: [
    { character: ".", name: "empty" },
    { character: "#", name: "obstacle" },
    ...Array.from(GUARD_HEADINGS, ([character, heading]) => ({
      character,
      name: `guard facing ${HEADING_NAMES[heading]}`,
    })),
  ],
  exactlyOne: { name: "guard", characters: [...GUARD_HEADINGS.keys()].join("") },
  traceMarks: "XO|-+234",
  usualSize: 130,
};
