import { nothing, svg } from "lit";
import type { Board, Ink, Issue, Item, Stroke } from "../../../../sdk/src/core";
import { ALEF_HEIGHT, boxOf, centreOf, longerSide } from "../../../../sdk/src/core";
import { inkPath, penWidth } from "./ink-path";
import { ghost, marksFor } from "./marks";
import { taughtShape } from "./overlay";

export interface Judged {
  item: Item;
  ink: Ink;
  /** The correction or tip that the learner was given. */
  issue?: Issue;
  /** The part written so far, while it is played back. */
  strokes?: Stroke[] | null;
  numeral(value: number): string;
}

/** The view's width to its height, and the share of it that the writing may fill. */
const ASPECT = 4 / 3;
const FILL = 0.72;
/** Small writing is enlarged no further than to this share of its board's height. */
const LEAST_VIEW = 0.55;

/** The ruled lines of a board, from `left` on. */
export function rules({ baseline, height }: Board, left: number, width: number): unknown {
  const rule = (y: number) => `M${left} ${y}h${width}`;
  const alef = height * ALEF_HEIGHT;
  return svg`<path class="rule" d=${rule(baseline - alef) + rule(baseline + alef * 0.6)} />
    <path class="baseline" d=${rule(baseline)} />`;
}

/** Judged ink with its ruled line, taught shape and issue, for a 4:3 `<svg>` with `boardStyles`. */
export function judgedInk(judged: Judged): { viewBox: string; drawing: unknown } {
  const { item, ink, issue, strokes, numeral } = judged;
  const { board } = ink;
  const nib = board ? penWidth(board) : longerSide(boxOf(ink.strokes)) / 22;
  const shape = taughtShape(item, ink, nib, issue);
  const line: Stroke[] = board ? [[[centreOf(boxOf(ink.strokes))[0], board.baseline]]] : [];
  const box = boxOf([...ink.strokes, ...shape.map(({ points }) => points), ...line]);
  const needed = Math.max(box.height, box.width / ASPECT) / FILL;
  const height = Math.max(needed, (board?.height ?? 0) * LEAST_VIEW) || 1;
  const [width, pen] = [height * ASPECT, height / 34];
  const [x, y] = centreOf(box);
  const left = x - width / 2;
  // The taught shape is already there, so the marks only point.
  const context = { item, ink, pen, numeral, answer: "drawn" } as const;
  return {
    viewBox: `${left} ${y - height / 2} ${width} ${height}`,
    drawing: svg`${board ? rules(board, left, width) : nothing}
      ${(strokes ?? ink.strokes).map((stroke) => svg`<path class="blue" d=${inkPath(stroke, pen)} />`)}
      ${ghost(shape, pen)}
      ${issue && !strokes ? svg`<g class="marks" data-issue=${issue.code}>${marksFor(issue, context)}</g>` : nothing}`,
  };
}
