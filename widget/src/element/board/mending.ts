/** What a stroke made after a verdict means: following the correction, or starting afresh. */
import type { Board, Issue, Mend, Point, Stroke } from "../../../../sdk/src/core";
import { ALEF_HEIGHT, boxOf, centreOf, distance, longerSide } from "../../../../sdk/src/core";
import { penWidth } from "./ink-path";
import { type Line, touches } from "./sketch";

/** What is still to do of a correction to the dots: strokes marked ×, and places marked +. */
export interface Mending {
  erase: Stroke[];
  add: Point[];
}

/** In pen widths: the largest stroke that is a tap, and how near to a sign counts as on it. */
const TAP = { pointer: 2, air: 3.5 };
const REACH = { pointer: 2.2, air: 3.5 };
/** The largest dash, caret or hamza, as a share of the letter's size. */
const MARK_SHARE = 0.5;

const LEAVES_GAP: Issue["code"][] = [
  "part-missing",
  "harakah-missing",
  "join-missing",
  "off-track",
];

function inPens(widths: typeof TAP, { inAir }: Line, board: Board): number {
  return widths[inAir ? "air" : "pointer"] * penWidth(board);
}

export function middleOf(stroke: Stroke): Point {
  return centreOf(boxOf([stroke]));
}

export function isTap(line: Line, board: Board): boolean {
  return longerSide(boxOf([line.points])) <= inPens(TAP, line, board);
}

/** Whether the line is small enough to be dots or a sign on what is written. */
export function isMark(line: Line, written: readonly Line[], board: Board): boolean {
  const whole = longerSide(boxOf(written.map(({ points }) => points)));
  const letter = Math.min(whole, board.height * ALEF_HEIGHT);
  return isTap(line, board) || longerSide(boxOf([line.points])) <= letter * MARK_SHARE;
}

/** Whether the line stays where the correction drew something that is still to be written. */
export function fillsGap(
  line: Line,
  issue: Issue,
  written: readonly Line[],
  board: Board,
): boolean {
  if (!("place" in issue) || !LEAVES_GAP.includes(issue.code)) return false;
  const reach = inPens(REACH, line, board);
  // Where the ink left the track, the place is that ink, and no gap.
  const isInked = (stretch: Stroke) =>
    written.some(({ points }) => touches(points, [stretch[stretch.length >> 1]!], reach / 4));
  if (issue.code === "off-track" && issue.place.some(isInked)) return false;
  const [gap, stroke] = [boxOf(issue.place), boxOf([line.points])];
  const overshoot = Math.max(
    gap.left - stroke.left,
    gap.top - stroke.top,
    stroke.right - gap.right,
    stroke.bottom - gap.bottom,
  );
  return overshoot <= reach * 1.5;
}

/** What is left of `mend`, now that the judged lines have become `lines`. Null if the letter went. */
export function mendingOf(
  { erase, add }: Mend,
  judged: readonly Line[],
  lines: readonly Line[],
  board: Board,
): Mending | null {
  if (judged.some((line, at) => !erase.includes(at) && !lines.includes(line))) return null;
  let open = add;
  for (const line of lines.filter((each) => !judged.includes(each))) {
    const reach = inPens(REACH, line, board);
    const covered = open.filter((place) => touches(line.points, [place], reach));
    const isDot = longerSide(boxOf([line.points])) <= penWidth(board);
    const done = isDot ? [nearest(covered, (place) => distance(place, line.points[0]!))] : covered;
    open = open.filter((place) => !done.includes(place));
  }
  const spare = erase.map((at) => judged[at]!).filter((line) => lines.includes(line));
  return { erase: spare.map(({ points }) => points), add: open };
}

/** The lines after a stroke that taps a ×, or drags it to a +. Null for any other stroke. */
export function afterCrossingOut(
  line: Line,
  { erase, add }: Mending,
  lines: readonly Line[],
  board: Board,
): Line[] | null {
  const reach = inPens(REACH, line, board);
  const [start, end] = [line.points[0]!, line.points.at(-1)!];
  const gapTo = (stroke: Stroke) => distance(middleOf(stroke), start);
  const spare = nearest(erase, gapTo);
  if (!spare || gapTo(spare) > reach) return null;
  const kept = lines.filter(({ points }) => points !== spare);
  const isAtPlus = (point: Point, within: number) =>
    add.some((place) => distance(place, point) < within);
  if (isTap(line, board)) return isAtPlus(start, gapTo(spare)) ? null : kept;
  return isAtPlus(end, reach) ? [...kept, { ...line, points: [end] }] : null;
}

function nearest<Each>(all: Each[], gapTo: (each: Each) => number): Each | undefined {
  return [...all].sort((a, b) => gapTo(a) - gapTo(b))[0];
}
