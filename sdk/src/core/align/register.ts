/** Lays a taught body over a written one, whatever the order and direction of the strokes. */
import { boxOf, centreOf, distance, longerSide, pathLength, respace, sum } from "../ink/geometry";
import type { Point, Stroke } from "../ink/ink";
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

/** x′ = xx·x + xy·y + left, and y′ = yx·x + yy·y + top. */
export interface Affine {
  xx: number;
  xy: number;
  yx: number;
  yy: number;
  left: number;
  top: number;
}

export interface Registration {
  written: Spot[];
  taught: TaughtSpot[];
  /** From taught units to the ink's. */
  affine: Affine;
  /** How far apart the two then are, as a share of the writing's height or a letter's size. */
  misfit: number;
  /** That height or size, in the ink's units. */
  unit: number;
}

const SPOTS_A_UNIT = 14;
const MOST_SPOTS = 130;
const ROUNDS = 4;
/** How far apart, in units, two spots count as being when they cross at right angles. */
const CROSSING = 0.16;
/** Holds a thin body, which says little about its other axis, to its proportions. */
const STIFFNESS = 0.004;
/** The reach of each round of bending, in units. */
const BENDS = [0.3, 0.18, 0.12];
/** A word's letters may each be far from their taught places, so it gets these first. */
const WORD_BENDS = [0.7, 0.5, 0.4];

export function apply({ xx, xy, yx, yy, left, top }: Affine, [x, y]: Point): Point {
  return [xx * x + xy * y + left, yx * x + yy * y + top];
}

export function pointOf({ x, y }: Spot): Point {
  return [x, y];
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

export function writtenSpots(strokes: readonly Stroke[]): Spot[] {
  const spacing = spacingFor(strokes);
  return strokes.flatMap((stroke, index) => spotsAlong(stroke, spacing, index));
}

export function taughtSpots(strokes: readonly TaughtStroke[]): TaughtSpot[] {
  const spacing = spacingFor(strokes.map(({ points }) => points));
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

/** A turn in radians, and how far right the top is pushed for each step up. */
export interface Lean {
  turn: number;
  shear: number;
}

export function register(
  written: Spot[],
  taught: TaughtSpot[],
  { turn, shear }: Lean = { turn: 0, shear: 0 },
): Registration {
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  const lean = { xx: cos, xy: -sin - shear, yx: sin, yy: cos, left: 0, top: 0 };
  const to = boxOf([written.map(pointOf)]);
  const from = boxOf([taught.map((spot) => apply(lean, pointOf(spot)))]);
  const unit = unitOf([written.map(pointOf)]);
  const scale = (to.width + to.height) / (from.width + from.height || 1);
  // Most of the way to filling the ink's box, since a side may be thin.
  const stretch = (side: "width" | "height"): number =>
    (to[side] + 0.25 * unit) / (from[side] + (0.25 * unit) / (scale || 1));
  const [across, down] = [stretch("width"), stretch("height")];
  const [[toX, toY], [fromX, fromY]] = [centreOf(to), centreOf(from)];
  let affine: Affine = {
    xx: across * lean.xx,
    xy: across * lean.xy,
    yx: down * lean.yx,
    yy: down * lean.yy,
    left: toX - across * fromX,
    top: toY - down * fromY,
  };
  let misfit = 0;
  for (let round = 0; round <= ROUNDS; round++) {
    const pairs = pair(written, placed(taught, affine), unit);
    misfit = pairs.misfit;
    if (round < ROUNDS) affine = bestAffine(written, taught, pairs, scale);
  }
  return { written, taught, affine, misfit, unit };
}

export function placed(spots: readonly TaughtSpot[], affine: Affine): TaughtSpot[] {
  const { xx, xy, yx, yy, left, top } = affine;
  return spots.map((spot) => {
    const { stroke, part, stretch, glyph } = spot;
    const [across, down] = [xx * spot.across + xy * spot.down, yx * spot.across + yy * spot.down];
    const length = Math.sqrt(across * across + down * down) || 1;
    const [x, y] = [xx * spot.x + xy * spot.y + left, yx * spot.x + yy * spot.y + top];
    return { x, y, across: across / length, down: down / length, stroke, part, stretch, glyph };
  });
}

/** The taught spots moved smoothly on to the ink, so that each part lies where it was written. */
export function bent({ written, taught, affine, unit }: Registration): TaughtSpot[] {
  let spots = placed(taught, affine);
  for (const reach of taught.at(-1)!.glyph > 0 ? [...WORD_BENDS, ...BENDS] : BENDS) {
    const { nearestTaught, nearestWritten } = pair(written, spots, unit);
    const pulls = spots.map(({ x, y }, at) => {
      const target = written[nearestWritten[at]!]!;
      return { x: target.x - x, y: target.y - y, weight: 1 };
    });
    for (const [at, { x, y }] of written.entries()) {
      const [pull, spot] = [pulls[nearestTaught[at]!]!, spots[nearestTaught[at]!]!];
      pull.x += x - spot.x;
      pull.y += y - spot.y;
      pull.weight++;
    }
    const before = spots;
    spots = before.map((spot) => {
      let [x, y, total] = [0, 0, 0];
      for (let at = 0; at < before.length; at++) {
        const apart =
          ((before[at]!.x - spot.x) ** 2 + (before[at]!.y - spot.y) ** 2) / (reach * unit) ** 2;
        const nearness = apart < 4 ? (1 - apart / 4) ** 4 : 0;
        x += nearness * pulls[at]!.x;
        y += nearness * pulls[at]!.y;
        total += nearness * pulls[at]!.weight;
      }
      const { across, down, stroke, part, stretch, glyph } = spot;
      return {
        x: spot.x + x / total,
        y: spot.y + y / total,
        across,
        down,
        stroke,
        part,
        stretch,
        glyph,
      };
    });
  }
  return spots;
}

export interface Pairs {
  /** For each written spot, and for each taught one. */
  nearestTaught: number[];
  nearestWritten: number[];
  misfit: number;
}

export function pair(written: readonly Spot[], taught: readonly Spot[], unit: number): Pairs {
  const crossing = (CROSSING * unit) ** 2;
  const nearestTaught = written.map(() => 0);
  const nearestWritten = taught.map(() => 0);
  const toWritten = new Float64Array(taught.length).fill(Infinity);
  let fromWritten = 0;
  for (let at = 0; at < written.length; at++) {
    const { x, y, across, down } = written[at]!;
    let least = Infinity;
    for (let other = 0; other < taught.length; other++) {
      const spot = taught[other]!;
      const sine = across * spot.down - down * spot.across;
      const apart = (spot.x - x) ** 2 + (spot.y - y) ** 2 + crossing * sine * sine;
      if (apart < least) {
        least = apart;
        nearestTaught[at] = other;
      }
      if (apart < toWritten[other]!) {
        toWritten[other] = apart;
        nearestWritten[other] = at;
      }
    }
    fromWritten += least / written.length;
  }
  const fromTaught = toWritten.reduce((total, each) => total + each) / taught.length;
  return {
    nearestTaught,
    nearestWritten,
    misfit: Math.sqrt((fromWritten + fromTaught) / 2) / unit,
  };
}

/** Least squares over the pairs of both directions, leaning towards plain `scale`. */
function bestAffine(written: Spot[], taught: Spot[], pairs: Pairs, scale: number): Affine {
  const from = [...pairs.nearestTaught.map((at) => taught[at]!), ...taught];
  const to = [...written, ...pairs.nearestWritten.map((at) => written[at]!)];
  let [fromX, fromY, toX, toY] = [0, 0, 0, 0];
  for (let at = 0; at < from.length; at++) {
    fromX += from[at]!.x / from.length;
    fromY += from[at]!.y / from.length;
    toX += to[at]!.x / from.length;
    toY += to[at]!.y / from.length;
  }
  let [xx, xy, yy, xu, yu, xv, yv] = [0, 0, 0, 0, 0, 0, 0];
  for (let at = 0; at < from.length; at++) {
    const [x, y] = [from[at]!.x - fromX, from[at]!.y - fromY];
    const [u, v] = [to[at]!.x - toX, to[at]!.y - toY];
    xx += x * x;
    xy += x * y;
    yy += y * y;
    xu += x * u;
    yu += y * u;
    xv += x * v;
    yv += y * v;
  }
  const prior = STIFFNESS * (xx + yy) || 1;
  [xx, yy, xu, yv] = [xx + prior, yy + prior, xu + prior * scale, yv + prior * scale];
  const determinant = xx * yy - xy * xy;
  const linear = {
    xx: (xu * yy - yu * xy) / determinant,
    xy: (yu * xx - xu * xy) / determinant,
    yx: (xv * yy - yv * xy) / determinant,
    yy: (yv * xx - xv * xy) / determinant,
  };
  return {
    ...linear,
    left: toX - linear.xx * fromX - linear.xy * fromY,
    top: toY - linear.yx * fromX - linear.yy * fromY,
  };
}
