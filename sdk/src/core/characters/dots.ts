/** Counts dots from the strokes. Only what is certain is claimed; the network decides the rest. */

import { boxOf, centreOf, distance, longerSide, pathLength, resample } from "../ink/geometry";
import type { Point, Stroke } from "../ink/ink";
import { referencesOf } from "../script";
import { type Dots, dotsOf, type Glyph } from "../script/letters";
import type { Mark, Pieces } from "./pieces";

/** A mark, and how many dots it can stand for. */
export interface DotMark extends Mark {
  fewest: number;
  most: number;
  /** Null where it is inside or beside the body. */
  side: Dots["side"] | null;
  /** Its centre, from 0 to 1 across and down the body's box. */
  place: Point;
}

export interface DotFault {
  code: "dots-missing" | "dots-extra" | "dots-side";
  written: number;
}

// As shares of the body's longer side.
/** Narrower than this, a mark is one dot and no dash. Smaller leaves more to the network. */
const NARROWEST_DASH = 0.2;
/** Larger than this, a mark beside the body may be a stray piece of it and no dot at all. */
const PIECE = 0.3;
/** The same, for a mark that is over or under the body. */
const LARGEST_DOTS = 0.55;
/** A closed ring smaller than this is one dot. */
const LARGEST_RING = 0.2;
/** A lone bent mark larger than this may be the caret for three dots. */
const SMALLEST_CARET = 0.115;
/** How far to each side of a mark the body counts as being over or under it. */
const COLUMN = 0.08;

/** Letters with a part that is written apart from the body and is not a dot. */
export const WITH_LOOSE_PART = new Set([..."طظكأإآؤئ", "لأ", "لإ", "لآ"]);

export function dotMarksOf(strokes: readonly Stroke[], pieces: Pieces): DotMark[] {
  if (pieces.marks.length === 0) return [];
  const outline = pieces.body.flatMap((index) => resample(strokes[index]!, 80));
  return pieces.marks.map((mark) => {
    const [x, y] = centreOf(mark.box);
    const side = sideOf([x, y], outline, pieces);
    const mayBeBody = mark.touching || mark.size > (side ? LARGEST_DOTS : PIECE);
    const most = mostDots(mark, strokes, pieces);
    const { left, top, width, height } = pieces.bodyBox;
    const place: Point = [(x - left) / width, (y - top) / height];
    return { ...mark, fewest: mayBeBody ? 0 : 1, most, side, place };
  });
}

/** The marks that are dots if the letter is `text`. */
export function dotsAmong(marks: DotMark[], text: string): DotMark[] {
  if (!WITH_LOOSE_PART.has(text) || marks.length <= (dotsOf(text)?.count ?? 0)) return marks;
  const largestFirst = [...marks].sort((first, second) => second.size - first.size);
  const part = "طظ".includes(text) ? largestFirst.find(isPartOfTah) : largestFirst[0];
  return marks.filter((mark) => mark !== part);
}

/** A loose stem, or the end of a stroke: anything but a small mark where ظ has its dot. */
function isPartOfTah({ size, box, place: [across, down] }: DotMark): boolean {
  const isStem = size > PIECE || (size > NARROWEST_DASH && box.height > box.width);
  return isStem || across < 0.25 || down > 0.65;
}

/** The strokes of those marks, without any that are large enough to be a part of the body. */
export function dotStrokes(marks: DotMark[], text: string): number[] {
  return dotsAmong(marks, text).flatMap((mark) =>
    mark.fewest > 0 || mark.size <= PIECE ? mark.strokes : [],
  );
}

/** What is certainly wrong with these marks as the dots of `text`. */
export function dotFault(marks: DotMark[], text: string): DotFault | null {
  const dots = dotsAmong(marks, text);
  const expected = dotsOf(text);
  const fewest = dots.reduce((sum, mark) => sum + mark.fewest, 0);
  const most = dots.reduce((sum, mark) => sum + mark.most, 0);
  if (fewest > (expected?.count ?? 0)) return { code: "dots-extra", written: fewest };
  if (!expected) return null;
  if (most < expected.count) return { code: "dots-missing", written: most };
  const misplaced = dots.every(({ side, place }) =>
    // The dot of ج sits in its belly, over the tail.
    text === "ج" ? place[1] < 0.2 : side !== null && side !== expected.side,
  );
  return misplaced ? { code: "dots-side", written: expected.count } : null;
}

/** The learner's body with the glyph's own dots in place of theirs. */
export function withRightDots(
  strokes: readonly Stroke[],
  { bodyBox }: Pieces,
  marks: DotMark[],
  glyph: Glyph,
): Stroke[] {
  const written = new Set(dotStrokes(marks, glyph.text));
  const body = strokes.filter((_, index) => !written.has(index));
  const reference = referencesOf(glyph)[0]!.strokes;
  const dots = reference.filter(({ role }) => role === "dot").map(({ points }) => points);
  if (dots.length === 0) return body;
  const model = boxOf(reference.filter(({ role }) => role === "body").map(({ points }) => points));
  const scale = longerSide(bodyBox) / longerSide(model);
  const [x, y] = centreOf(boxOf(dots));
  const inside = Math.max(model.top, Math.min(model.bottom, y));
  const spotX = bodyBox.left + ((x - model.left) / model.width) * bodyBox.width;
  const spotY =
    bodyBox.top + ((inside - model.top) / model.height) * bodyBox.height + (y - inside) * scale;
  const placed = dots.map(
    ([dot]): Stroke => [[spotX + (dot![0] - x) * scale, spotY + (dot![1] - y) * scale]],
  );
  return [...body, ...placed];
}

function mostDots(mark: Mark, strokes: readonly Stroke[], { bodyBox, marks }: Pieces): number {
  const { box, size } = mark;
  const stroke = strokes[mark.strokes[0]!]!;
  const side = longerSide(box);
  const thickness = Math.min(box.width, box.height) / side;
  const length = pathLength(stroke) / side;
  const closed = distance(stroke[0]!, stroke.at(-1)!) < 0.3 * side;
  if (size < LARGEST_RING && thickness > 0.7 && length > 2.6 && closed) return 1;
  if (marks.length === 1 && size > SMALLEST_CARET && thickness > 0.5 && length > 1.6) return 3;
  // Long joining strokes make a body wide without making its dots any larger.
  const unit = Math.min(longerSide(bodyBox), Math.max(2 * bodyBox.height, 0.5 * bodyBox.width));
  return size < PIECE && box.width <= NARROWEST_DASH * unit ? 1 : 3;
}

function sideOf([x, y]: Point, outline: Point[], { bodyBox }: Pieces): DotMark["side"] {
  const reach = COLUMN * longerSide(bodyBox);
  const column = outline.filter((point) => Math.abs(point[0] - x) <= reach);
  const middle = centreOf(bodyBox)[1];
  const { top, bottom } = column.length > 0 ? boxOf([column]) : bodyBox;
  if (y < top && y < middle + reach) return "above";
  return y > bottom && y > middle ? "below" : null;
}
