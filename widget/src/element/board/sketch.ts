import type { Board, Ink, Point, Stroke } from "../../../../sdk/src/core";
import { distance, pathLength, resample } from "../../../../sdk/src/core";

export const COLOURS = ["blue", "green", "pink", "purple"] as const;
export type Colour = (typeof COLOURS)[number];

export interface Line {
  points: Stroke;
  colour: Colour;
  inAir: boolean;
}

interface Sheet {
  lines: readonly Line[];
  board: Board | null;
}

const BLANK: Sheet = { lines: [], board: null };

/** The learner's ink, and the steps that undo it. Undo brings back the very same `lines`. */
export class Sketch {
  private sheet = BLANK;
  private earlier: Sheet[] = [];

  get lines(): readonly Line[] {
    return this.sheet.lines;
  }

  /** The board as it was at the first stroke. Ink keeps these units if the screen then turns. */
  get board(): Board | null {
    return this.sheet.board;
  }

  get canUndo(): boolean {
    return this.earlier.length > 0;
  }

  /** The ink to hand in, timed from its first point and no finer than anyone can write. */
  get ink(): Ink {
    const { lines, board } = this.sheet;
    const start = lines[0]?.points[0]?.[2] ?? 0;
    const strokes = lines.map(({ points }) =>
      points.map(([x, y, t]): Point => {
        const place: Point = [Math.round(x * 10) / 10, Math.round(y * 10) / 10];
        return t === undefined ? place : [place[0], place[1], Math.round(t - start)];
      }),
    );
    return board ? { strokes, board, input: inputOf(lines) } : { strokes };
  }

  /** One step that Undo takes back. */
  change(lines: readonly Line[], board = this.board): void {
    const isSame = lines.length === this.lines.length && lines.at(-1) === this.lines.at(-1);
    if (isSame) return;
    this.earlier.push(this.sheet);
    this.sheet = lines.length > 0 ? { lines, board } : BLANK;
  }

  /** Removes the strokes that the eraser's path comes within `reach` of. */
  erase(path: Stroke, reach: number): void {
    this.change(this.lines.filter((line) => !touches(line.points, path, reach)));
  }

  clear(): void {
    this.change([]);
  }

  undo(): void {
    this.sheet = this.earlier.pop() ?? this.sheet;
  }

  /** A clean board, with nothing to undo. */
  reset(): void {
    this.sheet = BLANK;
    this.earlier = [];
  }
}

export function inputOf(lines: readonly Pick<Line, "inAir">[]): "air" | "pointer" {
  return lines.some(({ inAir }) => inAir) ? "air" : "pointer";
}

export function touches(stroke: Stroke, path: Stroke, reach: number): boolean {
  const even = (points: Stroke) => resample(points, 2 + Math.ceil(pathLength(points) / reach));
  const rubbed = even(path);
  return even(stroke).some((point) => rubbed.some((other) => distance(point, other) <= reach));
}
