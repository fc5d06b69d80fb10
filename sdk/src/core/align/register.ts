/** Lays a taught body over a written one, whatever the order and direction of the strokes. */
import { type Box, boxOf, centreOf } from "../ink/geometry";
import type { Point } from "../ink/ink";
import { pathOf, type Spot, type TaughtSpot, unitOf } from "./spots";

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
  /** What the next round of fitting goes by. */
  pairs: Pairs;
  scale: number;
}

export interface Pairs {
  /** For each written spot, and for each taught one. */
  nearestTaught: number[];
  nearestWritten: number[];
  misfit: number;
}

/** A turn in radians, and how far right the top is pushed for each step up. */
export interface Lean {
  turn: number;
  shear: number;
}

/** How far apart, in units, two spots count as being when they cross at right angles. */
const CROSSING = 0.16;
/** Holds a thin body, which says little about its other axis, to its proportions. */
const STIFFNESS = 0.004;

export function apply({ xx, xy, yx, yy, left, top }: Affine, [x, y]: Point): Point {
  return [xx * x + xy * y + left, yx * x + yy * y + top];
}

/** A first fit, good enough to choose among ways and leans by. `refined` finishes it. */
export function register(
  written: Spot[],
  taught: TaughtSpot[],
  { turn, shear }: Lean = { turn: 0, shear: 0 },
): Registration {
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  const lean = { xx: cos, xy: -sin - shear, yx: sin, yy: cos, left: 0, top: 0 };
  const path = [pathOf(written)];
  const [to, from] = [boxOf(path), boxOf([pathOf(placed(taught, lean))])];
  const unit = unitOf(path);
  const scale = (to.width + to.height) / (from.width + from.height || 1);
  const affine = filling(lean, from, to, 0.25 * unit, scale || 1);
  const pairs = pair(written, placed(taught, affine), unit);
  return refined({ written, taught, affine, misfit: pairs.misfit, unit, pairs, scale }, 1);
}

export function refined<Each extends Registration>(start: Each, rounds = 3): Each {
  const { written, taught, unit, scale } = start;
  let { affine, pairs } = start;
  for (let round = 0; round < rounds; round++) {
    affine = bestAffine(written, taught, pairs, scale);
    pairs = pair(written, placed(taught, affine), unit);
  }
  return { ...start, affine, pairs, misfit: pairs.misfit };
}

/** The lean, stretched most of the way to filling the ink's box: a side thinner than `slack` says little. */
function filling(lean: Affine, from: Box, to: Box, slack: number, scale: number): Affine {
  const across = (to.width + slack) / (from.width + slack / scale);
  const down = (to.height + slack) / (from.height + slack / scale);
  const [[toX, toY], [fromX, fromY]] = [centreOf(to), centreOf(from)];
  return {
    xx: across * lean.xx,
    xy: across * lean.xy,
    yx: down * lean.yx,
    yy: down * lean.yy,
    left: toX - across * fromX,
    top: toY - down * fromY,
  };
}

export function placed(spots: readonly TaughtSpot[], affine: Affine): TaughtSpot[] {
  const { xx, xy, yx, yy, left, top } = affine;
  return spots.map(({ x, y, across, down, stroke, part, stretch, glyph }) => {
    const right = xx * across + xy * down;
    const lower = yx * across + yy * down;
    const length = Math.sqrt(right * right + lower * lower) || 1;
    return {
      x: xx * x + xy * y + left,
      y: yx * x + yy * y + top,
      across: right / length,
      down: lower / length,
      stroke,
      part,
      stretch,
      glyph,
    };
  });
}

export function pair(written: readonly Spot[], taught: readonly Spot[], unit: number): Pairs {
  const crossing = (CROSSING * unit) ** 2;
  const nearestTaught: number[] = [];
  const nearestWritten: number[] = new Array(taught.length).fill(0);
  const toWritten: number[] = new Array(taught.length).fill(Infinity);
  let total = 0;
  for (let at = 0; at < written.length; at++) {
    const { x, y, across, down } = written[at]!;
    let least = Infinity;
    let nearest = 0;
    for (let other = 0; other < taught.length; other++) {
      const spot = taught[other]!;
      const right = spot.x - x;
      const lower = spot.y - y;
      const sine = across * spot.down - down * spot.across;
      const apart = right * right + lower * lower + crossing * sine * sine;
      if (apart < least) {
        least = apart;
        nearest = other;
      }
      if (apart < toWritten[other]!) {
        toWritten[other] = apart;
        nearestWritten[other] = at;
      }
    }
    nearestTaught.push(nearest);
    total += least / written.length;
  }
  for (const apart of toWritten) total += apart / taught.length;
  return { nearestTaught, nearestWritten, misfit: Math.sqrt(total / 2) / unit };
}

/** Least squares over the pairs of both directions, leaning towards plain `scale`. */
function bestAffine(written: Spot[], taught: Spot[], pairs: Pairs, scale: number): Affine {
  // Sums of the taught (x, y), of the written (u, v) from its first spot, and of their products.
  const sums = { x: 0, y: 0, u: 0, v: 0, xx: 0, xy: 0, yy: 0, xu: 0, yu: 0, xv: 0, yv: 0 };
  const origin = written[0]!;
  const add = ({ x, y }: Spot, to: Spot): void => {
    const u = to.x - origin.x;
    const v = to.y - origin.y;
    sums.x += x;
    sums.y += y;
    sums.u += u;
    sums.v += v;
    sums.xx += x * x;
    sums.xy += x * y;
    sums.yy += y * y;
    sums.xu += x * u;
    sums.yu += y * u;
    sums.xv += x * v;
    sums.yv += y * v;
  };
  for (let at = 0; at < written.length; at++) add(taught[pairs.nearestTaught[at]!]!, written[at]!);
  for (let at = 0; at < taught.length; at++) add(taught[at]!, written[pairs.nearestWritten[at]!]!);
  const count = written.length + taught.length;
  const { x, y, u, v } = sums;
  const prior = STIFFNESS * (sums.xx + sums.yy - (x * x + y * y) / count) || 1;
  const xx = sums.xx - (x * x) / count + prior;
  const xy = sums.xy - (x * y) / count;
  const yy = sums.yy - (y * y) / count + prior;
  const solved = (withX: number, withY: number, total: number): [number, number, number] => {
    const [first, second] = [withX - (x * total) / count, withY - (y * total) / count];
    const byX = (first * yy - second * xy) / (xx * yy - xy * xy);
    const byY = (second * xx - first * xy) / (xx * yy - xy * xy);
    return [byX, byY, (total - byX * x - byY * y) / count];
  };
  const across = solved(sums.xu + prior * scale, sums.yu, u);
  const down = solved(sums.xv, sums.yv + prior * scale, v);
  return {
    xx: across[0],
    xy: across[1],
    yx: down[0],
    yy: down[1],
    left: origin.x + across[2],
    top: origin.y + down[2],
  };
}
