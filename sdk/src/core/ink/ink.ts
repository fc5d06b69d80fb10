import { InputError } from "../errors";

/** x runs right and y down as the writer sees the letter, at any scale; t is in milliseconds. */
export type Point = [x: number, y: number, t?: number];
/** A stroke of one point is a dot. */
export type Stroke = Point[];

/** The writing surface, in the ink's own units. `baseline` is the y of the ruled line. */
export interface Board {
  width: number;
  height: number;
  baseline: number;
}

export interface Ink {
  strokes: Stroke[];
  board?: Board;
  /** Writing in the air is held to no ruled line and no size. The default is `pointer`. */
  input?: "pointer" | "air";
}

export const INK_LIMITS = { strokes: 200, points: 20_000, coordinate: 1e9 } as const;

/** Checks ink from outside, and returns it without empty strokes or unknown fields. */
export function parseInk(value: unknown): Ink {
  const { strokes, board, input } = (value ?? {}) as Record<string, unknown>;
  if (!Array.isArray(strokes)) {
    throw new InputError('Ink must be an object with a list of "strokes".');
  }
  if (strokes.length > INK_LIMITS.strokes) {
    throw new InputError(`Ink has ${strokes.length} strokes; the limit is ${INK_LIMITS.strokes}.`);
  }
  let points = 0;
  for (const [index, stroke] of strokes.entries()) {
    if (!Array.isArray(stroke)) {
      throw new InputError(`Stroke ${index + 1} must be a list of points.`);
    }
    points += stroke.length;
    if (points > INK_LIMITS.points) {
      throw new InputError(`Ink has more than the limit of ${INK_LIMITS.points} points.`);
    }
    const bad = stroke.findIndex((point) => !isPoint(point));
    if (bad >= 0) {
      throw new InputError(
        `Stroke ${index + 1}, point ${bad + 1} must be [x, y] or [x, y, t]: finite numbers, ` +
          `with x and y within ±${INK_LIMITS.coordinate.toExponential()}.`,
      );
    }
  }
  return {
    strokes: (strokes as Stroke[]).filter((stroke) => stroke.length > 0),
    ...(board != null && { board: parseBoard(board) }),
    // Other programs' files name their device here (pen, touch, mouse), and each is a pointer.
    ...(String(input).trim().toLowerCase() === "air" && { input: "air" }),
  };
}

function isCoordinate(value: unknown): value is number {
  return typeof value === "number" && Math.abs(value) <= INK_LIMITS.coordinate;
}

function isPoint(point: unknown): point is Point {
  return (
    Array.isArray(point) &&
    point.length <= 3 &&
    isCoordinate(point[0]) &&
    isCoordinate(point[1]) &&
    (point[2] == null || Number.isFinite(point[2]))
  );
}

function parseBoard(value: unknown): Board {
  const { width, height, baseline } = value as Record<string, unknown>;
  if (isCoordinate(width) && isCoordinate(height) && isCoordinate(baseline)) {
    if (width > 0 && height > 0) return { width, height, baseline };
  }
  throw new InputError('"board" must have a positive "width" and "height", and a "baseline".');
}
