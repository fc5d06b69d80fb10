import { nothing, type SVGTemplateResult, svg } from "lit";
import type {
  Board,
  DotsIssue,
  Issue,
  Point,
  Reference,
  ReferenceStroke,
  SpellingIssue,
  Stroke,
} from "../../../../sdk/src/core";
import { type Box, boxOf, centreOf, distance, longerSide } from "../../../../sdk/src/core";
import { arrowhead, arrows, signposts, startDot } from "./guide";
import { linePath } from "./ink-path";
import { keepOnBoard, placeOver } from "./layout";

export interface MarkContext {
  strokes: Stroke[];
  reference: Reference;
  pen: number;
  /** Marks are kept inside it. */
  board?: Board;
  numeral(value: number): string;
}

/** Strokes shorter than this share of the longest are taken for dots and marks. */
const BODY_SHARE = 0.4;
/** The widest that the pen may be in reference units before a model's loops close up. */
const GHOST_PEN = 9;

/** Draws a correction on the learner's own ink. */
export function marksFor(issue: Issue, context: MarkContext): SVGTemplateResult | typeof nothing {
  const { strokes, pen } = context;
  if (strokes.length === 0) return nothing;
  const whole = boxOf(strokes);
  switch (issue.code) {
    case "empty":
      return nothing;
    case "unreadable":
      return svg`${ring(whole, pen)}${badge([whole.right + pen, whole.top - pen], "?", pen)}`;
    case "wrong-letter":
    case "wrong-form":
      return ghost(overInk(context), pen);
    case "mirrored":
      return svg`${ghost(overInk(context), pen)}${flipArrow(whole, pen)}`;
    case "direction":
      return svg`${named(issue, strokes).map((stroke) => {
        const rightWay = [...stroke].reverse();
        return svg`${arrows(rightWay, pen * 1.4)}${startDot(rightWay[0]!, pen)}`;
      })}`;
    case "order":
      return orderMarks(named(issue, strokes), context);
    case "spelling":
      return spellingMarks(issue, whole, pen);
    default:
      return "written" in issue ? dotMarks(issue, context) : nothing;
  }
}

function named(issue: { strokes: number[] }, strokes: Stroke[]): Stroke[] {
  return strokes.filter((_, index) => issue.strokes.includes(index));
}

function bodyOf(strokes: Stroke[]): Stroke[] {
  const sizes = strokes.map((stroke) => longerSide(boxOf([stroke])));
  const least = Math.max(...sizes) * BODY_SHARE;
  return strokes.filter((_, index) => sizes[index]! >= least);
}

function overInk({ reference, strokes, pen, board }: MarkContext): ReferenceStroke[] {
  return keepOnBoard(placeOver(reference, boxOf(bodyOf(strokes)), pen / GHOST_PEN), board);
}

function ghost(strokes: ReferenceStroke[], pen: number): SVGTemplateResult {
  const lines = strokes.map(
    ({ points, role }) =>
      svg`<path d=${linePath(points)} stroke-width=${pen * (role === "dot" ? 1.4 : 0.55)} />`,
  );
  return svg`<g class="ghost">${lines}</g>${signposts(strokes, pen * 0.8)}`;
}

function ring({ left, top, width, height }: Box, pen: number): SVGTemplateResult {
  const gap = pen * 1.6;
  return svg`<rect class="ring" x=${left - gap} y=${top - gap} rx=${gap} stroke-width=${pen / 4}
    width=${width + 2 * gap} height=${height + 2 * gap} />`;
}

function badge([x, y]: Point, text: string, pen: number): SVGTemplateResult {
  return svg`<circle class="badge" cx=${x} cy=${y} r=${pen * 1.4} />
    <text x=${x} y=${y} font-size=${pen * 2}>${text}</text>`;
}

function sign([x, y]: Point, kind: "add" | "remove", pen: number): SVGTemplateResult {
  const place = `translate(${x} ${y}) scale(${pen}) rotate(${kind === "add" ? 0 : 45})`;
  return svg`<g class=${kind} transform=${place}>
    <circle r="1.25" /><path d="M-.6 0H.6M0 -.6V.6" />
  </g>`;
}

function pointer(from: Point, to: Point, pen: number): SVGTemplateResult {
  const beyond: Point = [2 * to[0] - from[0], 2 * to[1] - from[1]];
  return svg`<path class="pointer" d=${linePath([from, to])} stroke-width=${pen / 3} />
    ${arrowhead(to, beyond, pen * 1.2)}`;
}

function flipArrow({ left, right, top }: Box, pen: number): SVGTemplateResult {
  const y = Math.max(top - pen * 3, pen * 2);
  const middle: Point = [(left + right) / 2, y];
  const reach = Math.max((right - left) / 3, pen * 3);
  return svg`${[-reach, reach].map((side) => pointer(middle, [middle[0] + side, y], pen))}`;
}

function dotMarks(issue: DotsIssue, context: MarkContext): SVGTemplateResult {
  const { strokes, reference, pen, board } = context;
  const written = named(issue, strokes);
  const rest = strokes.filter((stroke) => !written.includes(stroke));
  const body = boxOf(bodyOf(rest.length > 0 ? rest : strokes));
  const dots = placeOver(reference, body)
    .filter(({ role }) => role === "dot")
    .map((dot) => ({ ...dot, points: [outside(dot.points[0]!, body, issue, pen)] }));
  const wanted = keepOnBoard(dots, board).map(({ points }) => points[0]!);
  const centres = written.map((stroke) => centreOf(boxOf([stroke])));
  const circled = written.length > 0 ? ring(boxOf(written), pen) : nothing;
  const add = (places: Point[]) => places.map((place) => sign(place, "add", pen));
  if (issue.joined) {
    const dash = boxOf(written.length > 0 ? written : strokes);
    const y = issue.side === "above" ? dash.top - pen * 3.4 : dash.bottom + pen * 3.4;
    const left = centreOf(dash)[0] - (issue.expected - 1) * pen * 1.4;
    const row = Array.from({ length: issue.expected }, (_, n): Point => [left + n * pen * 2.8, y]);
    return svg`${circled}${add(row)}`;
  }
  if (issue.code === "dots-extra") {
    // A dash or caret is several dots in one stroke, so no single one can be picked out.
    const separate = centres.length === issue.written;
    const { right, top } = boxOf(written.length > 0 ? written : strokes);
    const corner: Point = [right + pen * 1.6, top - pen * 1.6];
    const spare = separate ? farthest(centres, wanted, issue.written - issue.expected) : [corner];
    return svg`${circled}${spare.map((place) => sign(place, "remove", pen))}`;
  }
  if (issue.code === "dots-missing") {
    return svg`${add(freePlaces(wanted, centres, issue.expected - issue.written, pen))}`;
  }
  if (wanted.length === 0 || written.length === 0) return svg`${circled}${add(wanted)}`;
  const [from, to] = [centreOf(boxOf(written)), centreOf(boxOf([wanted]))];
  const gap = Math.min(0.4, (pen * 2.4) / distance(from, to));
  const between = (share: number): Point => [
    from[0] + (to[0] - from[0]) * share,
    from[1] + (to[1] - from[1]) * share,
  ];
  return svg`${circled}${pointer(between(gap), between(1 - gap), pen)}${add(wanted)}`;
}

/** A learner's bowl may be deeper or flatter than the model's; a dot below sits just under it. */
function outside([x, y]: Point, body: Box, { side }: DotsIssue, pen: number): Point {
  const underBowl = side === "below" && y > body.top + body.height * 0.8;
  return [x, underBowl ? body.bottom + pen * 3 : y];
}

/** The `count` of `places` that are farthest from any of `others`. */
function farthest(places: Point[], others: Point[], count: number): Point[] {
  const gap = (place: Point) => Math.min(1e9, ...others.map((other) => distance(place, other)));
  return [...places].sort((a, b) => gap(b) - gap(a)).slice(0, count);
}

/** The model's dots that are still to write, moved to sit beside those already written. */
function freePlaces(wanted: Point[], written: Point[], count: number, pen: number): Point[] {
  const free = farthest(wanted, written, count);
  const taken = wanted.filter((place) => !free.includes(place));
  if (taken.length === 0 || written.length === 0) return free;
  const [from, to] = [centreOf(boxOf([taken])), centreOf(boxOf([written]))];
  return free.map(([x, y]) => {
    const spread = Math.max(1, (pen * 2.6) / distance([x, y], from));
    return [to[0] + (x - from[0]) * spread, to[1] + (y - from[1]) * spread];
  });
}

function orderMarks(early: Stroke[], { strokes, pen, numeral }: MarkContext): SVGTemplateResult {
  const rest = strokes.filter((stroke) => !early.includes(stroke));
  const bodies = bodyOf(rest.length > 0 ? rest : strokes);
  const first = bodies.sort((a, b) => boxOf([b]).right - boxOf([a]).right)[0]!;
  const later = early.filter((stroke) => stroke !== first);
  if (later.length === 0) return badge(first[0]!, numeral(1), pen);
  const box = boxOf(later);
  return svg`${ring(box, pen)}${badge(first[0]!, numeral(1), pen)}
    ${badge([box.left - pen * 2.6, box.top], numeral(2), pen)}`;
}

function spellingMarks(issue: SpellingIssue, whole: Box, pen: number): SVGTemplateResult {
  const [left, right] = issue.span;
  const place = { ...whole, left: left + pen, width: Math.max(0, right - left - 2 * pen) };
  const above: Point = [place.left + place.width / 2, Math.max(whole.top - pen * 4, pen * 2.4)];
  const label = issue.expected
    ? badge(above, issue.expected, pen * 1.6)
    : sign(above, "remove", pen);
  return svg`${ring(place, pen)}${label}`;
}
