import type {
  Board,
  Box,
  Ink,
  Issue,
  Item,
  Point,
  ReferenceStroke,
} from "../../../../sdk/src/core";
import {
  BOARD_MARGIN,
  boxOf,
  centreOf,
  longerSide,
  taughtOver,
  trackOn,
} from "../../../../sdk/src/core";

/** In pen widths: in a smaller shape the loops close up. */
const SMALLEST = 6;

/** The taught shape to lay over judged ink: where the ink is, or where it should have been. */
export function taughtShape(item: Item, ink: Ink, pen: number, issue?: Issue): ReferenceStroke[] {
  const { board } = ink;
  const over = taughtOver(item, ink);
  if (!board) return over;
  if (issue?.code === "off-track") return trackOn(item, board);
  const isLegible = longerSide(boxOfAll(over)) >= SMALLEST * pen;
  const isPlaced = issue?.code !== "off-line" && issue?.code !== "size";
  if (isLegible && isPlaced) return keepOnBoard(over, board);
  const shift = centreOf(boxOf(ink.strokes))[0] - board.width / 2;
  return keepOnBoard(
    moved(trackOn(item, board), ([x, y]) => [x + shift, y]),
    board,
  );
}

/** The strokes, as large as they can be in a circle. */
export function inCircle(
  strokes: ReferenceStroke[],
  [x, y]: Point,
  radius: number,
): ReferenceStroke[] {
  const box = boxOfAll(strokes);
  const [fromX, fromY] = centreOf(box);
  const scale = (2 * radius) / (Math.hypot(box.width, box.height) || 1);
  return moved(strokes, (point) => [
    x + (point[0] - fromX) * scale,
    y + (point[1] - fromY) * scale,
  ]);
}

/** The strokes, shrunk and shifted no more than it takes to keep them on the board. */
function keepOnBoard(strokes: ReferenceStroke[], board: Board): ReferenceStroke[] {
  const box = boxOfAll(strokes);
  const margin = board.height * BOARD_MARGIN;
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

function boxOfAll(strokes: ReferenceStroke[]): Box {
  return boxOf(strokes.map(({ points }) => points));
}

function moved(strokes: ReferenceStroke[], move: (point: Point) => Point): ReferenceStroke[] {
  return strokes.map(({ role, points }) => ({ role, points: points.map(move) }));
}
