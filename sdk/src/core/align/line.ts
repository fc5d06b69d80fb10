/** The quality of the line itself: steady, written once, and in one go. */
import {
  boxOf,
  distance,
  gapBetween,
  leastBy,
  longerSide,
  pathLength,
  respace,
  sum,
} from "../ink/geometry";
import type { Point, Stroke } from "../ink/ink";
import type { Measure } from "./aligned";
import { type Aligned, ofTaught } from "./aligned";
import { pathOf, type Spot, unitOf, writtenSpots } from "./spots";
import { runsOf } from "./track";

// As shares of the writing's size.
const STEP = 0.018;
/** Wobbles shorter than the first are the device's, and longer than the second are the shape's. */
const FINE = 0.012;
const BROAD = 0.08;
/** The wobble that is plain to see. Real strokes in the air seldom have half of theirs. */
const PLAIN_WOBBLE = { pointer: 0.0044, air: 0.007 };
/** How much wobble a step of a coarse device's grid makes by itself. */
const GRID_WOBBLE = 0.16;
/** The share of the ink that is longer than an accepted way for going over itself. */
const PLAIN_OVERDRAWING = { pointer: 0.2, air: 0.3 };
/** Lines nearer than this, and running the same way, are one line gone over twice. */
const SAME_LINE = 0.065;
/** A lift that leaves no gap is this severe, and a gap this wide adds 1. */
const LIFT = { pointer: 0.55, air: 0.35 };
/** Where an accepted way lifts the pen too, the gap counts for this much. */
const NEEDED_LIFT = 0.5;
const PLAIN_GAP = { pointer: 0.07, air: 0.16 };
/** Two ends this near were meant to meet. */
const BROKEN_OFF = 0.12;

function smoothed(points: Stroke, sigma: number): Stroke {
  const reach = Math.ceil(2.5 * sigma);
  const weights = Array.from({ length: reach + 1 }, (_, away) =>
    Math.exp(-((away / sigma) ** 2) / 2),
  );
  return points.map((_, at) => {
    // As far to each side, so that the ends stay where they are.
    const span = Math.min(reach, at, points.length - 1 - at);
    let x = 0;
    let y = 0;
    let total = 0;
    for (let away = -span; away <= span; away++) {
      const weight = weights[away < 0 ? -away : away]!;
      const point = points[at + away]!;
      x += weight * point[0];
      y += weight * point[1];
      total += weight;
    }
    return [x / total, y / total];
  });
}

/** How far the line strays to the side of its own course at each point, in its size. */
function wobbles(strokes: Stroke[]): { points: Stroke; aside: number[] }[] {
  const unit = unitOf(strokes);
  const step = Math.max(STEP * unit, sum(strokes.map(pathLength)) / 400);
  return strokes.map((stroke) => {
    const points = smoothed(respace(stroke, step), (FINE * unit) / step);
    const course = smoothed(points, (BROAD * unit) / step);
    const offsets = points.map(([x, y], at): Point => {
      const [from, to] = [
        course[Math.max(0, at - 2)]!,
        course[Math.min(points.length - 1, at + 2)]!,
      ];
      const side =
        (x - course[at]![0]) * (to[1] - from[1]) - (y - course[at]![1]) * (to[0] - from[0]);
      return [side / (distance(from, to) || 1) / unit, 0];
    });
    // Smoothing pulls a curve inwards all along, which is no wobble.
    const pull = smoothed(offsets, (BROAD * unit) / step);
    return { points, aside: offsets.map(([side], at) => Math.abs(side - pull[at]![0])) };
  });
}

/** The median, which corners and teeth hardly move. */
function wobbleOf(found: ReturnType<typeof wobbles>): number {
  const all = Float64Array.from(found.flatMap(({ aside }) => aside)).sort();
  return all[all.length >> 1]!;
}

const taughtWobble = ofTaught((strokes) => wobbleOf(wobbles(strokes)));

/** The least step that the device makes, if it writes on a grid. */
function gridOf(strokes: Stroke[]): number {
  let least = Infinity;
  for (const stroke of strokes) {
    for (let at = 1; at < stroke.length; at++) {
      for (const axis of [0, 1])
        least = Math.min(least, Math.abs(stroke[at]![axis]! - stroke[at - 1]![axis]!) || least);
    }
  }
  return Math.min(least, 0.05 * longerSide(boxOf(strokes)));
}

export function shaky({ marked: { body }, match, input }: Aligned): Measure {
  const found = wobbles(body);
  const own = taughtWobble(match.reference.strokes.filter(({ adds }) => !adds));
  const excused = own ** 2 + ((GRID_WOBBLE * gridOf(body)) / unitOf(body)) ** 2;
  const severity = Math.sqrt(Math.max(0, wobbleOf(found) ** 2 - excused)) / PLAIN_WOBBLE[input];
  if (severity < 1) return { severity, place: [] };
  const { points, aside } = leastBy(found, (each) => -sum(each.aside));
  const length = Math.ceil(points.length / 3);
  const starts = [...aside.keys()]
    .slice(0, points.length - length + 1)
    .filter((at) => at % 4 === 0);
  const start = leastBy(starts, (at) => -sum(aside.slice(at, at + length).map(Math.sqrt)));
  return { severity, place: [points.slice(start, start + length)] };
}

/** For each spot, how many times the pen passed there. */
function passes(spots: Spot[], unit: number): number[] {
  const spacing =
    spots
      .slice(1)
      .reduce(
        (most, spot, at) =>
          spot.stroke === spots[at]!.stroke
            ? Math.max(most, Math.hypot(spot.x - spots[at]!.x, spot.y - spots[at]!.y))
            : most,
        0,
      ) || 1;
  return spots.map(({ x, y, across, down, stroke }, at) => {
    let count = 1;
    for (let other = 0; other < spots.length; other++) {
      const spot = spots[other]!;
      if (spot.stroke === stroke && Math.abs(other - at) < 2) continue;
      const along = Math.abs((spot.x - x) * across + (spot.y - y) * down) / spacing;
      const isBeside = Math.abs((spot.x - x) * down - (spot.y - y) * across) < SAME_LINE * unit;
      if (along < 1 && isBeside && Math.abs(spot.across * across + spot.down * down) > 0.75)
        count += 1 - along;
    }
    return count;
  });
}

/** The pen's path over the line that it leaves. */
function repetition(counts: number[]): number {
  return counts.length / sum(counts.map((count) => 1 / count));
}

const taughtRepetition = ofTaught((strokes) =>
  repetition(passes(writtenSpots(strokes), unitOf(strokes))),
);

export function overdrawn({ match, ways, input }: Aligned): Measure {
  const { written, unit, reference } = match;
  const counts = passes(written, unit);
  // Each glyph may be in whichever accepted way goes over itself most.
  const slack =
    sum(ways.map((own) => Math.max(...own.map(taughtRepetition)) - taughtRepetition(own[0]!))) /
    ways.length;
  const usual =
    ways.length > 1
      ? taughtRepetition(reference.strokes.filter(({ adds }) => !adds))
      : taughtRepetition(ways[0]![0]!);
  const severity = (repetition(counts) / (usual + slack) - 1) / PLAIN_OVERDRAWING[input];
  const twice = runsOf(
    pathOf(written),
    counts.map((count) => count > 1.5),
  );
  return { severity, place: twice.length > 0 ? [leastBy(twice, ({ length }) => -length)] : [] };
}

export function broken({
  marked: { body },
  match: { unit },
  laid,
  ways,
  input,
}: Aligned): Measure | null {
  // Where a glyph joins the one before, its first stroke carries that one's on.
  const runs = new Set(laid.map(({ stroke }) => stroke)).size;
  const allowed =
    ways.length > 1
      ? runs + sum(ways.map((own) => Math.max(...own.map(({ length }) => length)) - own[0]!.length))
      : Math.max(...ways[0]!.map(({ length }) => length));
  const lines = body.filter((stroke) => pathLength(stroke) > PLAIN_GAP.pointer * unit);
  if (lines.length <= runs) return null;
  const ends = lines.map((stroke) => [stroke[0]!, stroke.at(-1)!]);
  const meetings = ends.flatMap((own, at) =>
    ends.slice(at + 1).map((other) => {
      const from = leastBy(own, (end) => gapBetween([end], other));
      return [from, leastBy(other, (end) => distance(from, end))] as Stroke;
    }),
  );
  const lifts = meetings
    .sort((first, second) => pathLength(first) - pathLength(second))
    .slice(0, lines.length - runs);
  const paths = lines.map((stroke) => respace(stroke, 0.02 * unit));
  const gapAt = (lift: Stroke): number => {
    const [first, second] = lift.map((end) => paths[ends.findIndex((own) => own.includes(end))]!);
    // A line that was broken off shows its gap, though the two pieces cross elsewhere.
    const gap =
      pathLength(lift) < BROKEN_OFF * unit
        ? Math.max(gapBetween([lift[0]!], second!), gapBetween([lift[1]!], first!))
        : gapBetween(first!, second!);
    return Math.min(0.3, gap / unit);
  };
  const gaps = lifts.map((lift) => gapAt(lift) / PLAIN_GAP[input]);
  const unneeded = Math.max(0, lines.length - allowed);
  const severity =
    (unneeded * LIFT[input]) / Math.sqrt(ways.length) +
    (unneeded > 0 ? Math.max(...gaps) : NEEDED_LIFT * Math.max(...gaps));
  return { severity, place: lifts };
}
