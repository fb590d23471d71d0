import { uniformFloat32 } from "pure-rand/distribution/uniformFloat32";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** Chance that repeats: the same seed gives the same grid on every machine. */
export interface Random {
  /** At least 0 and less than 1. */
  fraction(): number;
  /** Both ends included. */
  between(min: number, max: number): number;
}

export function seededRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Nearby seeds start from nearby states; a jump takes them apart.
  generator.jump();
  return {
    fraction: () => uniformFloat32(generator),
    between: (min, max) => uniformInt(generator, min, max),
  };
}
