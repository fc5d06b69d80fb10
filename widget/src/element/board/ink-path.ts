import { getStroke } from "perfect-freehand";
import type { Board, Stroke } from "../../../../sdk/src/core";

/** The width of the pen on a board, in the board's units. */
export function penWidth(board: Board): number {
  return Math.min(board.height, board.width) / 28;
}

export function eraserReach(board: Board): number {
  return penWidth(board) * 1.6;
}

/** A stroke's smooth outline, as SVG path data to fill. A one-point stroke is a round dot. */
export function inkPath(stroke: Stroke, width: number): string {
  if (stroke.length === 0) return "";
  if (stroke.length === 1) {
    const [x, y] = stroke[0]!;
    const radius = width * 0.8;
    return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 0 -0.01Z`;
  }
  // The library would take a point's time for its pressure.
  const points = stroke.map(([x, y]) => [x, y]);
  const outline = getStroke(points, { size: width, thinning: 0, streamline: 0.25, last: true });
  const curves = outline.map(([x, y], index) => {
    const [nextX, nextY] = outline[(index + 1) % outline.length]!;
    return [x, y, (x + nextX) / 2, (y + nextY) / 2].map((value) => value.toFixed(2)).join(" ");
  });
  return `M${outline[0]!.join(" ")}Q${curves.join(" ")}Z`;
}

/** A stroke's centre line, as SVG path data to stroke. With round caps, one point is a dot. */
export function linePath(stroke: Stroke): string {
  const points = stroke.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`);
  return `M${points.join("L")}${stroke.length === 1 ? "h0.01" : ""}`;
}
