import type { GridKind } from "../../grid/reading";

export const beamKind: GridKind & { readonly id: "beam" } = {
  id: "beam",
  tileKinds: [
    { character: ".", name: "empty" },
    { character: "/", name: "mirror" },
    { character: "\\", name: "mirror" },
    { character: "|", name: "splitter" },
    { character: "-", name: "splitter" },
  ],
  traceMarks: "#^>vV<234",
  usualSize: 110,
};
