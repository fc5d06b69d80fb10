import { type Box, boxOf, distance, longerSide, pathLength, resample } from "../ink/geometry";
import type { Point, Stroke } from "../ink/ink";

/** Something written apart from the body: a dot, a dash, a caret, a hamza, or a part that missed it. */
export interface Mark {
  /** Indexes into the ink's strokes. */
  strokes: number[];
  box: Box;
  /** Its longer side as a share of the body's. */
  size: number;
  /** It lies on the body, so it may as well be a slip of the pen or a tooth. */
  touching: boolean;
}

export interface Pieces {
  body: number[];
  bodyBox: Box;
  marks: Mark[];
}

// All as shares of the body's longer side.
/** Strokes nearer than this are one piece. Larger forgives wider gaps. */
const TOUCH = 0.045;
/** A stroke no larger than this can be a dot even where it touches the body. */
const DOT_SIZE = 0.1;
/** Taps nearer than this are one dot pressed twice. */
const SAME_DOT = 0.02;
const MOST_SAMPLES = 64;

/** Splits one character's strokes into its body and its marks, by shape and not by order. */
export function piecesOf(strokes: readonly Stroke[]): Pieces {
  const boxes = strokes.map((stroke) => boxOf([stroke]));
  const sizes = boxes.map(longerSide);
  // Both sides count, since the dash for two dots can be longer than a small body.
  const girths = boxes.map(({ width, height }) => width + height);
  const largest = girths.indexOf(Math.max(...girths));
  const body = [largest];
  const boxAround = (indexes: number[]): Box => boxOf(indexes.map((index) => strokes[index]!));
  if (strokes.length === 1) return { body, bodyBox: boxAround(body), marks: [] };

  const unit = sizes[largest]! || 1;
  const paths = strokes.map((stroke) => {
    const samples = Math.ceil(pathLength(stroke) / (unit * TOUCH));
    return resample(stroke, Math.min(samples, MOST_SAMPLES) + 2);
  });
  const near = (index: number, others: number[], reach: number): boolean =>
    others.some((other) => within(paths[index]!, paths[other]!, reach));

  const loose = new Set(strokes.keys());
  loose.delete(largest);
  // The loop also visits the strokes that it adds, so a chain of pen lifts stays one body.
  for (const member of body) {
    for (const index of loose) {
      if (sizes[index]! > DOT_SIZE * unit && near(index, [member], TOUCH * unit)) {
        body.push(index);
        loose.delete(index);
      }
    }
  }

  const bodyBox = boxAround(body);
  const bodySize = longerSide(bodyBox) || 1;
  const groups: number[][] = [];
  for (const index of loose) {
    const group = groups.find((members) => near(index, members, SAME_DOT * bodySize));
    if (group) group.push(index);
    else groups.push([index]);
  }
  const marks = groups.map((members): Mark => {
    const box = boxAround(members);
    const touching = members.some((index) => near(index, body, TOUCH * unit));
    return { strokes: members, box, size: longerSide(box) / bodySize, touching };
  });
  return { body: body.sort((first, second) => first - second), bodyBox, marks };
}

function within(first: Point[], second: Point[], reach: number): boolean {
  return first.some((from) => second.some((to) => distance(from, to) <= reach));
}
