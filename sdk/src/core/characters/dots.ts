/** Counts dots from the strokes. Only what is certain is claimed; the network decides the rest. */
import { type Dots, dotsOf, type Glyph } from "../alphabet";
import { boxOf, centreOf, distance, longerSide, pathLength, resample } from "../geometry";
import type { Point, Stroke } from "../ink";
import { referencesOf } from "../reference";
import type { Mark, Pieces } from "./pieces";

/** A mark, and how many dots it can stand for. */
export interface DotMark extends Mark {
  fewest: number;
  most: number;
  /** Null where it is inside or beside the body. */
  side: Dots["side"] | null;
}

export interface DotFault {
  code: "dots-missing" | "dots-extra" | "dots-side";
  written: number;
}

// As shares of the body's longer side.
/** No larger than this, a mark is one dot whatever its shape. Smaller leaves more to the network. */
const SPECK = 0.085;
/** Larger than this, a mark may be a stray piece of the body and no dot at all. */
const PIECE = 0.3;
/** How far to each side of a mark the body counts as being over or under it. */
const COLUMN = 0.08;

/** Letters with a part that is written apart from the body and is not a dot. */
const WITH_LOOSE_PART = new Set([..."طظكأإآؤئ", "لأ", "لإ", "لآ"]);

export function dotMarksOf(strokes: readonly Stroke[], pieces: Pieces): DotMark[] {
  if (pieces.marks.length === 0) return [];
  const outline = pieces.body.flatMap((index) => resample(strokes[index]!, 80));
  return pieces.marks.map((mark) => ({
    ...mark,
    fewest: mark.touching || (mark.size > PIECE && !isFlat(mark)) ? 0 : 1,
    most: mostDots(mark, strokes),
    side: sideOf(centreOf(mark.box), outline, pieces),
  }));
}

/** The marks that are dots if the letter is `text`. */
export function dotsAmong(marks: DotMark[], text: string): DotMark[] {
  if (!WITH_LOOSE_PART.has(text) || marks.length <= (dotsOf(text)?.count ?? 0)) return marks;
  const part = marks.reduce((largest, mark) => (mark.size > largest.size ? mark : largest));
  const mayBeSmall = text !== "ط" && text !== "ظ";
  const isStem = part.size > 2 * SPECK && part.box.height > part.box.width;
  return mayBeSmall || isStem ? marks.filter((mark) => mark !== part) : marks;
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
  const misplaced = dots.every(({ side }) => side !== null && side !== expected.side);
  return misplaced ? { code: "dots-side", written: expected.count } : null;
}

/** The learner's body with the glyph's own dots in place of theirs. */
export function withRightDots(
  strokes: readonly Stroke[],
  { bodyBox }: Pieces,
  marks: DotMark[],
  glyph: Glyph,
): Stroke[] {
  const written = new Set(dotsAmong(marks, glyph.text).flatMap((mark) => mark.strokes));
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

function isFlat({ box }: Mark): boolean {
  return box.width > 2.5 * box.height;
}

function mostDots(mark: Mark, strokes: readonly Stroke[]): number {
  if (mark.size <= SPECK) return 1;
  const stroke = strokes[mark.strokes[0]!]!;
  const size = longerSide(mark.box);
  const upright = mark.box.height > 2.2 * mark.box.width;
  const round = Math.min(mark.box.width, mark.box.height) > 0.7 * size;
  const circle =
    round && pathLength(stroke) > 2.6 * size && distance(stroke[0]!, stroke.at(-1)!) < 0.3 * size;
  return (upright || circle) && mark.size < 2 * SPECK ? 1 : 3;
}

function sideOf([x, y]: Point, outline: Point[], { bodyBox }: Pieces): DotMark["side"] {
  const reach = COLUMN * longerSide(bodyBox);
  const column = outline.filter((point) => Math.abs(point[0] - x) <= reach);
  const middle = centreOf(bodyBox)[1];
  const { top, bottom } = column.length > 0 ? boxOf([column]) : bodyBox;
  if (y < top && y < middle + reach) return "above";
  return y > bottom && y > middle ? "below" : null;
}
