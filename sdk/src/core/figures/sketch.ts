import { boxOf, centreOf, pathLength, respace, sum } from "../ink/geometry";
import type { Ink } from "../ink/ink";

/** Ink made small enough to keep for a year: whole numbers, in a view of a fixed size. */
export interface Sketch {
  strokes: [x: number, y: number][][];
  /** The y of the ruled line, where there was one. */
  baseline: number | null;
}

export const SKETCH_VIEW = { width: 300, height: 200 } as const;
/** The share of the view that the ink may fill, and the most that a board is enlarged by. */
const FILL = 0.8;
const MOST_ZOOM = 1.6;
const FINEST_SPACING = 8;
const MOST_POINTS = 80;
const MOST_STROKES = 30;

export function sketchOf(ink: Ink): Sketch {
  const { width, height } = SKETCH_VIEW;
  const strokes = ink.strokes.filter((stroke) => stroke.length > 0).slice(0, MOST_STROKES);
  const board = ink.input === "air" ? undefined : ink.board;
  const box = boxOf(strokes);
  const largest = board ? (height / board.height) * MOST_ZOOM : Number.POSITIVE_INFINITY;
  const fitting = Math.min(largest, (width * FILL) / box.width, (height * FILL) / box.height);
  const scale = Number.isFinite(fitting) && fitting > 0 ? fitting : 1;
  const spacing = Math.max(FINEST_SPACING / scale, sum(strokes.map(pathLength)) / MOST_POINTS);
  const [middleX, middleY] = centreOf(box);
  const across = (x: number) => Math.round(width / 2 + (x - middleX) * scale);
  const down = (y: number) => Math.round(height / 2 + (y - middleY) * scale);
  return {
    strokes: strokes.map((stroke) =>
      respace(stroke, spacing).map(([x, y]) => [across(x), down(y)]),
    ),
    baseline: board && strokes.length > 0 ? down(board.baseline) : null,
  };
}
