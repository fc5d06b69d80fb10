/** The first stage, which bounds the cost of all the others. */
import { MAX_ITEM_LETTERS } from "../script/item";
import { boxOf, distance, longerSide, pathLength } from "./geometry";
import type { Ink, Point, Stroke } from "./ink";

/** Steps finer than this share of the writing's size show nothing. */
const FINEST_STEP = 1 / 250;
const MOST_STEPS = 600;
/** No writing is this many times as long as it is large; ten letters come to about six. */
const LONGEST_PATH = 30;
/** Each letter with three dots, two harakat and a lift, and a few to spare. */
const STROKES_A_LETTER = 6;
const SPARE_STROKES = 14;

/** The same strokes with no more points than can be seen, or null for a scribble too dense to read. */
export function tidy({ strokes }: Ink, letters = MAX_ITEM_LETTERS): Stroke[] | null {
  if (strokes.length > STROKES_A_LETTER * letters + SPARE_STROKES) return null;
  const size = longerSide(boxOf(strokes));
  const thinned = strokes.map((stroke) => thin(stroke, size * FINEST_STEP));
  const length = thinned.reduce((sum, stroke) => sum + pathLength(stroke), 0);
  if (length > LONGEST_PATH * size) return null;
  const step = length / MOST_STEPS;
  return step > size * FINEST_STEP ? thinned.map((stroke) => thin(stroke, step)) : thinned;
}

function thin(stroke: Stroke, step: number): Stroke {
  const kept: Point[] = [[stroke[0]![0], stroke[0]![1]]];
  for (let index = 1; index < stroke.length; index++) {
    const point = stroke[index]!;
    const gap = distance(kept.at(-1)!, point);
    if (gap > step || (gap > 0 && index === stroke.length - 1)) kept.push([point[0], point[1]]);
  }
  return kept;
}
