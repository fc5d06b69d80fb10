/**
 * Follows the pen along a word's taught path, turn by turn. The word network forgives what a quick
 * adult hand leaves out. Where the rest of the word was copied, this says that a part was not.
 */
import { pathLength, sum } from "../ink/geometry";
import type { Stroke } from "../ink/ink";
import { referenceFor } from "../script/compose";
import type { Item } from "../script/item";
import { pointsOf } from "../script/taught";
import { type Spot, taughtSpots, writtenSpots } from "./spots";

/** In taught units. */
const SPACING = 7;
const MOST_SPOTS = 180;
/** What it costs for one path to wait for the other, beside 1 for heading at right angles. */
const WAIT = 0.08;
/** The cost for each spot up to which ink is a copy. Free hands cost twice as much, or more. */
const COPIED = 0.045;
/** How sharply trust falls off beyond that. */
const FALL = 4;
/** A stretch whose headings agree this well is one straight line. */
const STRAIGHT = 0.9;

/** One change to the taught path. */
export interface Departure {
  glyph: number;
  /** A flaw, or null for the whole letter left out. */
  flaw: string | null;
  /** How much better the ink follows the path with the change. */
  gain: number;
  /** How surely the ink is a copy of the changed path, from 0 to 1. */
  trust: number;
  /** Headings alone cannot tell a line left out from one written backwards, or out of turn. */
  isStraight: boolean;
}

export function departures(item: Item, body: readonly Stroke[]): Departure[] {
  const strokes = referenceFor(item).strokes.filter(({ adds }) => !adds);
  const length = sum(pointsOf(strokes).map(pathLength));
  const count = Math.min(MOST_SPOTS, length / SPACING);
  const taught = taughtSpots(strokes, length / count);
  const written = writtenSpots(body, sum(body.map(pathLength)) / count || 1);
  const before = cheapestWays(written, taught);
  const after = cheapestWays([...written].reverse(), [...taught].reverse());
  const [rows, columns] = [written.length, taught.length];
  const whole = before.at(-1)!;

  /** The ink follows the first `stop` taught spots, and then those from `resume` on. */
  const departure = (glyph: number, flaw: string | null, stop: number, resume: number) => {
    let least = Infinity;
    for (let row = 0; row <= rows; row++) {
      const rest = after[(rows - row) * (columns + 1) + columns - resume]!;
      least = Math.min(least, before[row * (columns + 1) + stop]! + rest);
    }
    const trust = Math.min(1, (COPIED * count) / least) ** FALL;
    const isStraight = straightness(taught.slice(stop, resume)) > STRAIGHT;
    return { glyph, flaw, gain: trust > 0 ? whole - least : 0, trust, isStraight };
  };
  const spans = (key: "glyph" | "stretch") =>
    [...new Set(taught.map((spot) => spot[key]))].map((value) => {
      const from = taught.findIndex((spot) => spot[key] === value);
      return { ...taught[from]!, from, to: taught.map((spot) => spot[key]).lastIndexOf(value) + 1 };
    });
  const parts = spans("stretch").filter(({ part }) => part);
  const teeth = parts.filter(({ part }) => part === "tooth");
  return [
    ...spans("glyph").map(({ glyph, from, to }) => departure(glyph, null, from, to)),
    ...parts.map(({ glyph, part, from, to }) => departure(glyph, `-${part}`, from, to)),
    // Any run of a letter's teeth may be written over again.
    ...teeth.flatMap(({ glyph, from }) =>
      teeth
        .filter((last) => last.glyph === glyph && last.from >= from)
        .map(({ to }) => departure(glyph, "+tooth", to, from)),
    ),
  ];
}

function straightness(spots: readonly Spot[]): number {
  const [across, down] = [spots.map((spot) => spot.across), spots.map((spot) => spot.down)];
  return Math.hypot(sum(across), sum(down)) / (spots.length || 1);
}

/** Row by row: the least cost of pairing the first so many written spots with so many taught. */
function cheapestWays(written: readonly Spot[], taught: readonly Spot[]): Float32Array {
  const width = taught.length + 1;
  const costs = new Float32Array((written.length + 1) * width).fill(Infinity);
  costs[0] = 0;
  for (let row = 1; row <= written.length; row++) {
    const { across, down } = written[row - 1]!;
    for (let column = 1; column < width; column++) {
      const spot = taught[column - 1]!;
      const at = row * width + column;
      const waited = Math.min(costs[at - 1]!, costs[at - width]!) + WAIT;
      costs[at] =
        1 - across * spot.across - down * spot.down + Math.min(waited, costs[at - width - 1]!);
    }
  }
  return costs;
}
