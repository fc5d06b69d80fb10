/** Measures the strokes of a letter or word, by shape and not by order, to tell body from marks. */
import {
  type Box,
  boxOf,
  centreOf,
  distance,
  gapBetween,
  leastBy,
  longerSide,
  pathLength,
  respace,
} from "./geometry";
import type { Point, Stroke } from "./ink";
import { type Costs, costsOf, type Features } from "./looks";

/** A stroke that may be a dot, a sign or a harakah, or else a loose piece of the body. */
export interface Mark {
  /** Its place among the strokes. */
  stroke: number;
  box: Box;
  /** The share of the body's ink in its column that lies over it: 0 above the body, 1 below. */
  depth: number;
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

// In units.
/** A stroke this large is the body's wherever it is. */
const PLAINLY_BODY = 0.85;
/** A stroke this large that touches the body extends it. */
const EXTENDS_BODY = 0.13;
const TOUCH = 0.045;
const SPACING = 0.03;
/** How far to each side of a mark the body counts as being over or under it. */
const COLUMN = 0.07;

export function segment(strokes: Stroke[]): Segments {
  const boxes = strokes.map((stroke) => boxOf([stroke]));
  // Both sides count, since the dash for two dots can be longer than a small body.
  const largest = boxes.indexOf(leastBy(boxes, ({ width, height }) => -width - height));
  const longest = longerSide(boxes[largest]!);
  // Long joining strokes, and long words, are no reason for larger dots.
  const unit = Math.max(longest / 4, Math.min(longest, 1.6 * boxOf(strokes).height)) || 1;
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

  const body = [...plain];
  // The loop also visits the strokes that it adds, so a chain of pen lifts stays one body.
  for (const member of body) {
    for (const at of loose) {
      if (sizes[at]! > EXTENDS_BODY && !body.includes(at) && nearest(at, [member]) <= TOUCH) {
        body.push(at);
      }
    }
  }
  const marks = loose.map((at): Mark => {
    const box = boxes[at]!;
    // A word's smaller letters carry dots too.
    const hosts = [...strokes.keys()].filter(
      (other) =>
        other !== at && (body.includes(other) || sizes[other]! > Math.max(0.25, 1.5 * sizes[at]!)),
    );
    const { depth, aside } = columnOf(
      box,
      hosts.flatMap((other) => paths[other]!),
      unit,
    );
    const larger = loose.filter((other) => (sizes[other]! - sizes[at]! || at - other) > 0);
    const beside = larger.length > 0 ? leastBy(larger, (other) => nearest(at, [other])) : null;
    const features = {
      ...featuresOf(strokes[at]!, box, unit),
      gap: nearest(at, hosts),
      aside,
      gapToMark: beside === null ? 1 : nearest(at, [beside]),
    };
    return { stroke: at, box, depth, costs: costsOf(features), beside };
  });
  const letters = marks.filter(({ costs }) => costs.body === 0).map(({ stroke }) => stroke);
  return { strokes, unit, bodyBox: boxAround([...body, ...letters]), marks };
}

/** The strokes that look more like a mark than like the body, whatever was meant. */
export function likelyMarks({ marks }: Segments): Mark[] {
  return marks.filter(({ costs }) => Math.min(costs.dot, costs.dash, costs.caret) < costs.body);
}

function boxGap(first: Box, second: Box): number {
  const across = Math.max(first.left - second.right, second.left - first.right);
  return Math.max(across, first.top - second.bottom, second.top - first.bottom);
}

/** `aside` is how far the mark's middle is from any column that the body has ink in. */
function columnOf(box: Box, body: Point[], unit: number): { depth: number; aside: number } {
  const [x, y] = centreOf(box);
  const aside = body.reduce((least, point) => Math.min(least, Math.abs(point[0] - x)), Infinity);
  const column = body.filter((point) => Math.abs(point[0] - x) <= aside + COLUMN * unit);
  return {
    depth: column.filter((point) => point[1] < y).length / column.length,
    aside: aside / unit,
  };
}

function featuresOf(
  stroke: Stroke,
  box: Box,
  unit: number,
): Omit<Features, "gap" | "aside" | "gapToMark"> {
  const side = longerSide(box) || 1;
  const first = leastBy(stroke, (point) => -distance(point, stroke[0]!));
  const second = leastBy(stroke, (point) => -distance(point, first));
  const [across, down] = [second[0] - first[0], second[1] - first[1]];
  const chord = distance(first, second) || 1;
  const offsets = stroke.map(([x, y]) => ((x - first[0]) * down - (y - first[1]) * across) / chord);
  return {
    size: longerSide(box) / unit,
    width: box.width / unit,
    flatness: Math.max(0, box.width - box.height) / unit,
    steepness: box.height / (box.width || side / 100),
    rise: across * down < 0 ? box.height / (box.width || 1) : 0,
    thickness: (Math.max(...offsets) - Math.min(...offsets)) / chord,
    winding: pathLength(respace(stroke, side / 8)) / chord,
    opening: distance(stroke[0]!, stroke.at(-1)!) / chord,
  };
}
