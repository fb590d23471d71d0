import fc from "fast-check";

/** Every property is seeded. PROPERTY_RUNS and PROPERTY_SEED make a longer or a different run. */
export const propertyOptions = (quickRuns) => ({
  numRuns: Number(process.env.PROPERTY_RUNS ?? quickRuns),
  seed: Number(process.env.PROPERTY_SEED ?? 2023),
});

/** Rows of any shape, from empty to full of some of `characters`. */
function scatteredRows(characters, minSide, maxSide) {
  const side = fc.integer({ min: minSide, max: maxSide });
  const percent = fc.noBias(fc.oneof(fc.nat(30), fc.nat(100)));
  const used = fc.oneof(fc.constant(characters), fc.subarray(characters, { minLength: 1 }));
  return fc
    .tuple(fc.noBias(side), fc.noBias(side), percent, used)
    .chain(([width, height, filled, kinds]) => {
      const tile = fc.oneof(
        { arbitrary: fc.constant("."), weight: 100 - filled },
        { arbitrary: fc.constantFrom(...kinds), weight: filled },
      );
      const row = fc.string({ unit: fc.noBias(tile), minLength: width, maxLength: width });
      return fc.array(row, { minLength: height, maxLength: height });
    });
}

export function beamRows({ minSide = 1, maxSide = 14 } = {}) {
  return scatteredRows([..."/\\|-"], minSide, maxSide);
}

export function guardRows({ minSide = 1, maxSide = 14 } = {}) {
  const place = fc.noBias(fc.nat());
  return fc
    .tuple(scatteredRows(["#"], minSide, maxSide), place, place, fc.constantFrom(..."^>vV<"))
    .map(([rows, across, down, guard]) => {
      const [x, y] = [across % rows[0].length, down % rows.length];
      return rows.with(y, rows[y].slice(0, x) + guard + rows[y].slice(x + 1));
    });
}
