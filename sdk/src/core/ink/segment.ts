/** Measures the strokes of a letter or word, by shape and not by order, to tell body from marks. */
import {
  type Box,
  boxOf,
  centreOf,
  chordOf,
  distance,
  gapBetween,
  leastBy,
  longerSide,
  pathLength,
  respace,
  seamBetween,
} from "./geometry";
import type { Point, Stroke } from "./ink";
import { type Costs, costsOf, type Features, isLikelyBody, WIDEST_SEAM } from "./looks";

/** A stroke that may be a dot, a sign or a harakah, or else a loose piece of the body. */
export interface Mark {
  /** Its place among the strokes. */
  stroke: number;
  box: Box;
  /** The share of the body's ink in its column that lies over it: 0 above the body, 1 below. */
  depth: number;
  /** Its height beside the nearest stroke of the body: 0 at the top, 1 at the bottom. */
  level: number;
  costs: Costs;
  /** The nearest mark that is no smaller, if this stroke may be more of that one. */
  beside: number | null;
}

export interface Segments {
  strokes: Stroke[];
  /** The length that marks are measured by: a letter's size, or about a word's height. */
  unit: number;
  /** Around the strokes that are plainly the body's. */
  bodyBox: Box;
  marks: Mark[];
}

/** The largest that the unit can be, in heights of the ink. */
const LETTER_UNIT = 1.6;
const WORD_UNIT = 0.68;

// In units.
/** A stroke this large is the body's wherever it is. */
const PLAINLY_BODY = 1.1;
/** A stroke this large that touches the body extends it. */
const EXTENDS_BODY = 0.13;
const TOUCH = 0.045;
/** So does one this large that starts about where the body stops. */
const LONG_PIECE = 0.55;
const SPACING = 0.03;
/** How far to each side of a mark the body counts as being over or under it. */
const COLUMN = 0.07;

export function segment(strokes: Stroke[], isWord = false): Segments {
  const boxes = strokes.map((stroke) => boxOf([stroke]));
  // Height counts for more, since a dash or a madda can be longer than the body under it.
  const bulk = ({ width, height }: Box): number =>
    Math.max(height, 0.7 * width) + 0.4 * Math.min(width, height);
  const largest = boxes.indexOf(leastBy(boxes, (box) => -bulk(box)));
  const longest = longerSide(boxes[largest]!);
  // Long joining strokes, and long words, are no reason for larger dots.
  const tallest = boxOf(strokes).height * (isWord ? WORD_UNIT : LETTER_UNIT);
  const unit = Math.max(longest / 4, Math.min(longest, tallest)) || 1;
  const sizes = boxes.map((box) => longerSide(box) / unit);
  const plain = [...strokes.keys()].filter((at) => at === largest || sizes[at]! >= PLAINLY_BODY);
  const loose = [...strokes.keys()].filter((at) => !plain.includes(at));
  const boxAround = (some: number[]): Box => boxOf(some.map((at) => strokes[at]!));
  if (loose.length === 0) return { strokes, unit, bodyBox: boxAround(plain), marks: [] };

  const paths = strokes.map((stroke) => respace(stroke, SPACING * unit));
  const nearest = (at: number, others: number[]): number =>
    others.reduce((least, other) => {
      if (other === at || boxGap(boxes[at]!, boxes[other]!) >= least * unit) return least;
      return Math.min(least, gapBetween(paths[at]!, paths[other]!) / unit);
    }, 1);

  const seam = (at: number, other: number): number =>
    seamBetween(strokes[at]!, strokes[other]!) / (longerSide(boxes[at]!) || 1);
  const carriesOn = (at: number, other: number): boolean =>
    (sizes[at]! > EXTENDS_BODY && nearest(at, [other]) <= TOUCH) ||
    (sizes[at]! > LONG_PIECE && seam(at, other) <= WIDEST_SEAM);

  const body = [...plain];
  // The loop also visits the strokes that it adds, so a chain of pen lifts stays one body.
  for (const member of body) {
    for (const at of loose) {
      if (!body.includes(at) && carriesOn(at, member)) body.push(at);
    }
  }
  // Largest first, since a word's smaller letters carry dots too.
  const order = loose.sort((first, second) => sizes[second]! - sizes[first]!);
  const marks = order.map((at, place): Mark => {
    const box = boxes[at]!;
    const hosts = body.filter((other) => other !== at);
    const host = leastBy(hosts, (other) => nearest(at, [other]));
    const beside =
      place > 0 ? leastBy(order.slice(0, place), (other) => nearest(at, [other])) : null;
    const { depth, ...beyond } = columnOf(
      box,
      hosts.flatMap((other) => paths[other]!),
      unit,
    );
    const costs = costsOf({
      ...featuresOf(strokes[at]!, box, unit),
      gap: nearest(at, [host]),
      seam: Math.min(...hosts.map((other) => seam(at, other))),
      ...beyond,
      word: Number(isWord),
      gapToMark: beside === null ? 1 : nearest(at, [beside]),
    });
    if (sizes[at]! > EXTENDS_BODY && isLikelyBody(costs) && !body.includes(at)) body.push(at);
    const level = (centreOf(box)[1] - boxes[host]!.top) / (boxes[host]!.height || 1);
    return { stroke: at, box, depth, level, costs, beside };
  });
  return { strokes, unit, bodyBox: boxAround(body), marks };
}

/** The strokes that look more like a mark than like the body, whatever was meant. */
export function likelyMarks({ marks }: Segments): Mark[] {
  return marks.filter(({ costs }) => Math.min(costs.dot, costs.dash, costs.caret) < costs.body);
}

function boxGap(first: Box, second: Box): number {
  const across = Math.max(first.left - second.right, second.left - first.right);
  return Math.max(across, first.top - second.bottom, second.top - first.bottom);
}

function columnOf(
  box: Box,
  body: Point[],
  unit: number,
): { depth: number; aside: number; abreast: number } {
  const [x, y] = centreOf(box);
  const aside = body.reduce((least, point) => Math.min(least, Math.abs(point[0] - x)), Infinity);
  const { top, bottom } = boxOf([body]);
  const column = body.filter((point) => Math.abs(point[0] - x) <= aside + COLUMN * unit);
  return {
    depth: column.filter((point) => point[1] < y).length / column.length,
    aside: aside / unit,
    abreast: y < top || y > bottom ? 0 : aside / unit,
  };
}

function featuresOf(
  stroke: Stroke,
  box: Box,
  unit: number,
): Omit<Features, "gap" | "seam" | "aside" | "abreast" | "gapToMark" | "word"> {
  const side = longerSide(box) || 1;
  const { from, to, thickness } = chordOf(stroke);
  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  const chord = distance(from, to) || 1;
  return {
    size: longerSide(box) / unit,
    width: box.width / unit,
    flatness: Math.max(0, box.width - box.height) / unit,
    steepness: box.height / (box.width || side / 100),
    rise: across * down < 0 ? box.height / (box.width || 1) : 0,
    thickness,
    winding: pathLength(respace(stroke, side / 8)) / chord,
    ends: (box.bottom - (stroke[0]![1] + stroke.at(-1)![1]) / 2) / (box.height || 1),
    opening: distance(stroke[0]!, stroke.at(-1)!) / chord,
  };
}
