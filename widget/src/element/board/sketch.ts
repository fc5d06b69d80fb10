import type { Board, Ink, Point, Stroke } from "../../../../sdk/src/core";
import { boxOf, distance, longerSide, pathLength, resample } from "../../../../sdk/src/core";

export const COLOURS = ["blue", "green", "pink", "purple"] as const;
export type Colour = (typeof COLOURS)[number];

/** As a share of the board's height: a fingertip seldom makes a dot any smaller. */
const ZERO_IN_AIR = 0.12;

export interface Line {
  points: Stroke;
  colour: Colour;
  inAir: boolean;
}

/** The learner's ink, and the steps that undo it. */
export class Sketch {
  lines: readonly Line[] = [];
  /** The board as it was at the first stroke. Ink keeps these units if the screen then turns. */
  board: Board | null = null;
  private earlier: (readonly Line[])[] = [];

  get canUndo(): boolean {
    return this.earlier.length > 0;
  }

  /** The ink to hand in, timed from its first point and no finer than anyone can write. */
  ink(isDigit: boolean): Ink {
    const start = this.lines[0]?.points[0]?.[2] ?? 0;
    const strokes = this.lines.map(({ points }) =>
      points.map(([x, y, t]): Point => {
        const place: Point = [Math.round(x * 10) / 10, Math.round(y * 10) / 10];
        return t === undefined ? place : [place[0], place[1], Math.round(t - start)];
      }),
    );
    // Nobody can hold a ruled line or a size in the air, so the board is left out there.
    const ruled = !this.lines.some(({ inAir }) => inAir);
    if (!this.board) return { strokes };
    if (ruled) return { strokes, board: this.board };
    const isZero = isDigit && longerSide(boxOf(strokes)) <= ZERO_IN_AIR * this.board.height;
    return { strokes: isZero ? [[strokes[0]![0]!]] : strokes };
  }

  add(line: Line, board: Board): void {
    this.board = board;
    this.change([...this.lines, line]);
  }

  /** Removes the strokes that the eraser's path comes within `reach` of. */
  erase(path: Stroke, reach: number): void {
    this.change(this.lines.filter((line) => !touches(line.points, path, reach)));
  }

  clear(): void {
    this.change([]);
  }

  undo(): void {
    this.lines = this.earlier.pop() ?? this.lines;
  }

  /** A clean board, with nothing to undo. */
  reset(): void {
    this.lines = [];
    this.earlier = [];
    this.board = null;
  }

  private change(lines: readonly Line[]): void {
    if (lines.length === this.lines.length) return;
    this.earlier.push(this.lines);
    this.lines = lines;
  }
}

export function touches(stroke: Stroke, path: Stroke, reach: number): boolean {
  const even = (points: Stroke) => resample(points, 2 + Math.ceil(pathLength(points) / reach));
  const rubbed = even(path);
  return even(stroke).some((point) => rubbed.some((other) => distance(point, other) <= reach));
}
