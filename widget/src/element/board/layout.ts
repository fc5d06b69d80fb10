import type { Board, Point, Reference, ReferenceStroke } from "../../../../sdk/src/core";
import { type Box, boxOf, centreOf, longerSide } from "../../../../sdk/src/core";

/** Shares of the board's height. */
const BASELINE = 0.62;
export const ALEF_HEIGHT = 0.42;
const MARGIN = 0.06;
const ALEF_UNITS = 100;

export function boardOfSize(width: number, height: number): Board {
  return { width, height, baseline: Math.round(height * BASELINE * 10) / 10 };
}

/** The reference on the ruled line, at full size unless it must shrink to fit. */
export function placeOnBoard({ strokes }: Reference, board: Board): ReferenceStroke[] {
  const box = boxOf(strokes.map(({ points }) => points));
  const margin = board.height * MARGIN;
  const scale = Math.min(
    (board.height * ALEF_HEIGHT) / ALEF_UNITS,
    Math.max(1, board.width - 2 * margin) / box.width,
    (board.baseline - margin) / Math.max(1, -box.top),
    (board.height - board.baseline - margin) / Math.max(1, box.bottom),
  );
  const [middle] = centreOf(box);
  return moved(strokes, ([x, y]) => [
    board.width / 2 + (x - middle) * scale,
    board.baseline + y * scale,
  ]);
}

/** The reference with its body laid over the learner's, at `leastScale` or larger. */
export function placeOver({ strokes }: Reference, target: Box, leastScale = 0): ReferenceStroke[] {
  const bodies = strokes.filter(({ role }) => role === "body");
  const box = boxOf((bodies.length > 0 ? bodies : strokes).map(({ points }) => points));
  const scale = Math.max(
    leastScale,
    longerSide(target) / Math.max(longerSide(box), ALEF_UNITS / 4),
  );
  const [fromX, fromY] = centreOf(box);
  const [toX, toY] = centreOf(target);
  return moved(strokes, ([x, y]) => [toX + (x - fromX) * scale, toY + (y - fromY) * scale]);
}

/** The strokes, shrunk and shifted no more than it takes to keep them on the board. */
export function keepOnBoard(strokes: ReferenceStroke[], board?: Board): ReferenceStroke[] {
  if (!board || strokes.length === 0) return strokes;
  const box = boxOf(strokes.map(({ points }) => points));
  const margin = board.height * MARGIN;
  const room = [board.width - 2 * margin, board.height - 2 * margin] as const;
  const scale = Math.min(1, room[0] / box.width, room[1] / box.height);
  const place = (value: number, from: number, size: number, space: number) => {
    const start = Math.max(margin, Math.min(from, margin + space - size * scale));
    return start + (value - from) * scale;
  };
  return moved(strokes, ([x, y]) => [
    place(x, box.left, box.width, room[0]),
    place(y, box.top, box.height, room[1]),
  ]);
}

function moved(strokes: ReferenceStroke[], move: (point: Point) => Point): ReferenceStroke[] {
  return strokes.map(({ role, points }) => ({ role, points: points.map(move) }));
}
