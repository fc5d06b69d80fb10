/** Written and taught strokes as evenly spaced spots, which is how they are compared. */
import { boxOf, distance, longerSide, pathLength, respace, sum } from "../ink/geometry";
import type { Stroke } from "../ink/ink";
import type { Part } from "../script/curve";
import type { TaughtStroke } from "../script/taught";

/** A place on a pen's path, and the way that the pen is heading there. */
export interface Spot {
  x: number;
  y: number;
  across: number;
  down: number;
  stroke: number;
}

export interface TaughtSpot extends Spot {
  part: Part | null;
  /** Numbers the stretches, so that one tooth is told from the next. */
  stretch: number;
  glyph: number;
}

const SPOTS_A_UNIT = 12;
const MOST_SPOTS = 110;

export function pathOf(spots: readonly Spot[]): Stroke {
  return spots.map(({ x, y }) => [x, y]);
}

/** A letter's longer side, or for anything much wider than tall about its height. */
export function unitOf(strokes: readonly Stroke[]): number {
  const box = boxOf(strokes);
  return Math.min(longerSide(box), Math.max(1.6 * box.height, box.width / 3)) || 1;
}

function spacingFor(strokes: readonly Stroke[]): number {
  return Math.max(unitOf(strokes) / SPOTS_A_UNIT, sum(strokes.map(pathLength)) / MOST_SPOTS);
}

function spotsAlong(stroke: Stroke, spacing: number, index: number): Spot[] {
  const points = respace(stroke, spacing);
  return points.map(([x, y], at) => {
    const [from, to] = [points[Math.max(0, at - 1)]!, points[Math.min(points.length - 1, at + 1)]!];
    const length = distance(from, to) || 1;
    return {
      x,
      y,
      across: (to[0] - from[0]) / length,
      down: (to[1] - from[1]) / length,
      stroke: index,
    };
  });
}

export function writtenSpots(strokes: readonly Stroke[], spacing = spacingFor(strokes)): Spot[] {
  return strokes.flatMap((stroke, index) => spotsAlong(stroke, spacing, index));
}

export function taughtSpots(
  strokes: readonly TaughtStroke[],
  spacing = spacingFor(strokes.map(({ points }) => points)),
): TaughtSpot[] {
  let stretch = 0;
  return strokes.flatMap(({ points, stretches }, index) =>
    stretches.flatMap(({ from, to, part, glyph }) => {
      stretch++;
      const spots = spotsAlong(points.slice(from, to + 1), spacing, index).slice(from > 0 ? 1 : 0);
      return spots.map(({ x, y, across, down, stroke }) => ({
        x,
        y,
        across,
        down,
        stroke,
        part,
        stretch,
        glyph,
      }));
    }),
  );
}
