// The numbers that a program prints, each followed through runs on grids whose answers are known.
import type { Grid } from "../../grid/grid";
import type { Answers, Part } from "../../puzzles/puzzle";
import { STREAMS, type NumberPlace, type PrintedNumber } from "./printed-numbers";
import { exceptionIn } from "./printout";
import type { Run } from "./program";

export interface Sample {
  readonly grid: Grid;
  readonly run: Run;
  readonly answers: Answers;
  readonly role: "your input" | "the example" | "a small grid";
}

export interface Sighting extends Sample {
  readonly number: PrintedNumber;
  readonly value: number;
}

export class Series {
  constructor(
    /** All that held this number in every sample. */
    readonly places: readonly NumberPlace[],
    readonly sightings: readonly Sighting[],
  ) {}

  get changesWithGrid(): boolean {
    return new Set(this.sightings.map(({ value }) => value)).size > 1 && !this.changesByItself;
  }

  /** As a time does. */
  get changesByItself(): boolean {
    return this.sightings.some(({ grid, value }) => value !== this.on(grid)?.value);
  }

  /** Whether its label is printed equally often on every grid, unlike that of a list. */
  get isFixed(): boolean {
    const labels = this.places.flatMap(({ label }) => label ?? []);
    return labels.length > new Set(labels).size;
  }

  isLabelled(part: Part): boolean {
    return this.isFixed && this.sightings.every(({ number }) => number.part === part);
  }

  on(grid: Grid): Sighting | undefined {
    return this.sightings.find((each) => each.grid === grid);
  }

  /** The last number before a crash may be anything. */
  get hasFinished(): boolean {
    return this.sightings.some(({ run }) => run.ending === "finished");
  }

  get isInTraceback(): boolean {
    const hasException = ({ run }: Sample): boolean => exceptionIn(run.stderr) !== undefined;
    return this.places[0].stream === "stderr" && this.sightings.every(hasException);
  }

  /** Whether it is the same number as `other`, printed again. */
  repeats(other: Series): boolean {
    const whole = this.sightings.filter(
      ({ run }) => run.ending === "finished" || !this.hasFinished,
    );
    return whole.every(({ grid, value }) => other.on(grid)?.value === value);
  }
}

/** In the order in which they are printed, standard output last. */
export function seriesIn(samples: readonly Sample[], only?: NumberPlace): Series[] {
  const finished = samples.filter(({ run }) => run.ending === "finished");
  const byOffsets = new Map<string, { places: NumberPlace[]; sightings: Sighting[] }>();
  for (const place of only ? [only] : placesIn(samples)) {
    const sightings = samples.flatMap((sample) => sightingIn(sample, place) ?? []);
    const inFinished = sightings.filter(({ run }) => run.ending === "finished");
    const isUsual =
      sightings.length * 2 >= samples.length || inFinished.length * 2 > finished.length;
    if (!isUsual && !sightings.some(({ number }) => number.part)) continue;
    const key = [place.stream, ...samples.map((each) => sightingIn(each, place)?.number.offset)];
    const places = byOffsets.get(key.join())?.places ?? [];
    byOffsets.set(key.join(), { places: [...places, place], sightings });
  }
  const all = Array.from(byOffsets.values(), (each) => new Series(each.places, each.sightings));
  return all.sort(byOrderPrinted);
}

export function isRight({ number, answers }: Sighting, part: Part): boolean {
  return number.readings.includes(answers[`part${part}`] ?? NaN);
}

export function placeName({ stream, label, index }: NumberPlace): string {
  const words = [stream === "stderr" ? stream : [], label ?? [], index < 0 ? index : index + 1];
  return words.flat().join(":");
}

function placesIn(samples: readonly Sample[]): Iterable<NumberPlace> {
  const places = STREAMS.flatMap((stream) =>
    samples.flatMap(({ run }) =>
      Array.from(run.numbers[stream].places(), (at) => ({ stream, ...at })),
    ),
  );
  return new Map(places.map((place) => [placeName(place), place])).values();
}

function sightingIn(sample: Sample, place: NumberPlace): Sighting | undefined {
  const { ending, numbers } = sample.run;
  // A run that was stopped has no last number.
  const number =
    ending === "stopped" && place.index < 0 ? undefined : numbers[place.stream].at(place);
  return number && { ...sample, number, value: number.readings[0] };
}

function byOrderPrinted(one: Series, other: Series): number {
  const [first, second] = [one, other].map(({ places }) => STREAMS.indexOf(places[0].stream));
  const distances = one.sightings.map(({ grid, number }) =>
    Math.sign(number.offset - (other.on(grid)?.number.offset ?? number.offset)),
  );
  return first - second || distances.reduce((sum, each) => sum + each, 0);
}
