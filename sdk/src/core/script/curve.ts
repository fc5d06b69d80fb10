/**
 * Turns a few written knots into smooth pen strokes.
 *
 * A knot is `x,y`, then optionally `!` for a sharp turn or one of `< > ^ v` for the way the pen
 * is heading there. Knots are separated by spaces, and strokes by `/`. A name such as `head:`
 * begins that part of the letter at the next knot, and `line:` begins a stretch with no name.
 */
import { distance } from "../ink/geometry";
import type { Point, Stroke } from "../ink/ink";

export const PARTS = ["head", "loop", "tooth", "bowl", "tail", "stem", "mark"] as const;
export type Part = (typeof PARTS)[number];

/** The points of a stroke from `from` to `to`, both included. */
export interface Stretch {
  part: Part | null;
  from: number;
  to: number;
}

export interface Curve {
  points: Stroke;
  stretches: Stretch[];
}

interface Knot {
  point: Point;
  sign: string;
  begins?: string;
}

const HEADINGS: Record<string, number> = {
  ">": 0,
  v: Math.PI / 2,
  "<": Math.PI,
  "^": -Math.PI / 2,
};
const POINT_SPACING = 2.5;
/** How much of its other end's bend a curve keeps at a free end: 1 is a circle's arc. */
const END_CURL = 0.6;

export function drawPath(path: string): Curve[] {
  return path.split("/").map((stroke) => drawCurve(knotsOf(stroke)));
}

function knotsOf(stroke: string): Knot[] {
  return [...stroke.matchAll(/(?:(\w+): )?(-?\d+),(-?\d+)(\S?)/g)].map(
    ([, begins, x, y, sign]) => ({
      point: [Number(x), Number(y)],
      sign: sign!,
      begins,
    }),
  );
}

function drawCurve(knots: Knot[]): Curve {
  const points: Stroke = [];
  const stretches: Stretch[] = [];
  for (const [index, { point, begins }] of knots.entries()) {
    points.push(...(index === 0 ? [point] : span(knots, index)));
    const here = points.length - 1;
    if (index > 0) stretches.at(-1)!.to = here;
    if (begins || index === 0) {
      stretches.push({ part: PARTS.find((part) => part === begins) ?? null, from: here, to: here });
    }
  }
  return { points, stretches };
}

/** The points that lead up to this knot from the one before. */
function span(knots: Knot[], index: number): Stroke {
  const from = knots[index - 1]!.point;
  const to = knots[index]!.point;
  const chord = angle(from, to);
  const leaving = bend(headingAt(knots, index - 1), chord);
  const arriving = bend(headingAt(knots, index), chord);
  return arc(
    from,
    to,
    leaving ?? -END_CURL * (arriving ?? 0),
    arriving ?? -END_CURL * (leaving ?? 0),
  );
}

/** Undefined where the pen is free: at an end or a sharp turn. */
function headingAt(knots: Knot[], index: number): number | undefined {
  const { sign } = knots[index]!;
  const before = knots[index - 1];
  const after = knots[index + 1];
  if (sign in HEADINGS) return HEADINGS[sign];
  return sign !== "!" && before && after ? angle(before.point, after.point) : undefined;
}

function angle(from: Point, to: Point): number {
  return Math.atan2(to[1] - from[1], to[0] - from[0]);
}

function bend(heading: number | undefined, chord: number): number | undefined {
  if (heading === undefined) return undefined;
  return Math.atan2(Math.sin(heading - chord), Math.cos(heading - chord));
}

/** The points after `from` of a cubic that leaves and arrives at these angles to its chord. */
function arc(from: Point, to: Point, leaving: number, arriving: number): Stroke {
  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  const first = handle(leaving, -arriving);
  const second = handle(-arriving, leaving);
  const steps = Math.ceil(distance(from, to) / POINT_SPACING);
  return Array.from({ length: steps }, (_, step) => {
    const t = (step + 1) / steps;
    const near = 3 * t * (1 - t) ** 2 * first;
    const far = 3 * t ** 2 * (1 - t) * second;
    const along = t ** 2 * (3 - 2 * t) + near * Math.cos(leaving) - far * Math.cos(arriving);
    const aside = near * Math.sin(leaving) - far * Math.sin(arriving);
    return [from[0] + along * across - aside * down, from[1] + along * down + aside * across];
  });
}

/** A Bézier handle's length in chords, by Hobby's rule, which keeps bowls and loops round. */
function handle(own: number, other: number): number {
  const { sin, cos, SQRT2 } = Math;
  const skew =
    (sin(own) - sin(other) / 16) * (sin(other) - sin(own) / 16) * (cos(own) - cos(other));
  return (2 + SQRT2 * skew) / (3 * (1 + 0.618 * cos(own) + 0.382 * cos(other)));
}
