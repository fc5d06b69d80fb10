import { nothing, type SVGTemplateResult, svg } from "lit";
import type {
  Box,
  Ink,
  Issue,
  Item,
  Point,
  ReferenceStroke,
  SpellingIssue,
  Stroke,
} from "../../../../sdk/src/core";
import {
  ADVICE,
  boxOf,
  centreOf,
  distance,
  longerSide,
  parseItem,
  referenceFor,
} from "../../../../sdk/src/core";
import { arrowhead, arrows, signposts, startDot } from "./guide";
import { linePath } from "./ink-path";
import { type Mending, middleOf } from "./mending";
import { inCircle, taughtShape } from "./overlay";

export interface MarkContext {
  item: Item;
  ink: Ink;
  pen: number;
  numeral(value: number): string;
  /** Whatever the issue, the answer is kept `hidden`, is shown `whole`, or is `drawn` already. */
  answer?: "hidden" | "whole" | "drawn";
  /** The × and + to draw. A learner who sees them must be able to tap them. */
  mending?: Mending | null;
}

/** Draws a correction or a tip on the learner's own ink. */
export function marksFor(issue: Issue, context: MarkContext): unknown {
  const { item, ink, pen, answer } = context;
  if (ink.strokes.length === 0 || issue.code === "empty") return nothing;
  const showsShape = answer ? answer === "whole" : needsShape(issue);
  // A tip is about the learner's own writing, which must stay in plain sight.
  const isPointed = "place" in issue || "side" in issue;
  const shape = showsShape ? ghost(taughtShape(item, ink, pen, issue), pen, !isPointed) : nothing;
  return [shape, pointing(issue, context)];
}

/** Whether the issue's place is something still to be written. */
function isGap({ code }: Issue): boolean {
  return code === "part-missing" || code === "harakah-missing" || code === "join-missing";
}

function isTip({ code }: Issue): boolean {
  return ADVICE.some((advice) => advice === code);
}

function needsShape(issue: Issue): boolean {
  if ("place" in issue)
    return isTip(issue) || issue.code === "part-extra" || issue.code === "harakah-wrong";
  return issue.code === "wrong-letter" || issue.code === "wrong-form" || issue.code === "mirrored";
}

function pointing(issue: Issue, context: MarkContext): unknown {
  const { ink, pen, answer, mending } = context;
  const whole = boxOf(ink.strokes);
  if (mending) return mendMarks(mending, issue.code === "dots-side", pen);
  if ("side" in issue)
    return ring(boxOf(issue.strokes.length > 0 ? named(issue, ink) : ink.strokes), pen);
  if ("place" in issue) {
    if (isGap(issue) && answer === "hidden") return ring(whole, pen);
    const kind = isGap(issue) ? "gap" : isTip(issue) ? "tip" : "fault";
    // A harakah is small, and its loop would close under the full pen.
    return stretches(issue.place, kind, issue.code === "harakah-missing" ? pen / 2 : pen);
  }
  switch (issue.code) {
    case "unreadable":
      return svg`${ring(whole, pen)}${badge([whole.right + pen, whole.top - pen], "?", pen)}`;
    case "mirrored":
      return flipArrow(whole, pen);
    case "direction":
      return named(issue, ink).map((stroke) => {
        const rightWay = [...stroke].reverse();
        return svg`${arrows(rightWay, pen * 1.4)}${startDot(rightWay[0]!, pen)}`;
      });
    case "order":
      return orderMarks(named(issue, ink), context);
    case "spelling":
      return spellingMarks(issue, whole, context);
    default:
      return answer === "hidden" ? ring(whole, pen) : nothing;
  }
}

function named(issue: { strokes: number[] }, { strokes }: Ink): Stroke[] {
  return strokes.filter((_, index) => issue.strokes.includes(index));
}

function outline(strokes: ReferenceStroke[], width: number): SVGTemplateResult[] {
  return strokes.map(
    ({ points, role }) =>
      svg`<path d=${linePath(points)} stroke-width=${width * (role === "dot" ? 2.2 : 1)} />`,
  );
}

/** The taught shape. One that is `toCopy` has signposts, and the ink fades behind it. */
export function ghost(strokes: ReferenceStroke[], pen: number, toCopy = false): SVGTemplateResult {
  return svg`<g class="ghost ${toCopy ? "to-copy" : ""}">${outline(strokes, pen * (toCopy ? 0.55 : 0.35))}</g>
    ${toCopy && strokes.length > 0 ? signposts(strokes, pen * 0.8) : nothing}`;
}

/** A `gap` is to be written, a `fault` should not be there, and a `tip` could be nicer. */
function stretches(place: Stroke[], kind: "gap" | "fault" | "tip", pen: number): SVGTemplateResult {
  const line = place.map(linePath).join("");
  return svg`<g class="stretch ${kind}">
    <path class="halo" d=${line} stroke-width=${pen * 3} />
    ${kind === "gap" ? svg`<path d=${line} stroke-width=${pen * 0.8} stroke-dasharray="0 ${pen * 1.3}" />` : nothing}
  </g>`;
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

/** Drawn from the taught strokes, whose extent is known. A font's dots and tails would spill out. */
function letterBadge(place: Point, letter: string, radius: number): SVGTemplateResult {
  const strokes = inCircle(referenceFor(parseItem(letter)).strokes, place, radius * 0.8);
  return svg`<circle class="badge" cx=${place[0]} cy=${place[1]} r=${radius} />
    <g class="badge-letter" data-letter=${letter}>${outline(strokes, radius / 9)}</g>`;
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

function mendMarks({ erase, add }: Mending, changesSide: boolean, pen: number): unknown {
  const isMove = changesSide && erase.length > 0 && add.length > 0;
  return [
    isMove ? moveArrow(centreOf(boxOf(erase)), centreOf(boxOf([add])), pen) : nothing,
    erase.map((stroke) => sign(middleOf(stroke), "remove", pen)),
    add.map((place) => sign(place, "add", pen)),
  ];
}

function moveArrow(from: Point, to: Point, pen: number): SVGTemplateResult {
  const gap = Math.min(0.4, (pen * 2.4) / distance(from, to));
  const between = (share: number): Point => [
    from[0] + (to[0] - from[0]) * share,
    from[1] + (to[1] - from[1]) * share,
  ];
  return pointer(between(gap), between(1 - gap), pen);
}

/** Strokes shorter than this share of the longest are not where a word starts. */
const BODY_SHARE = 0.4;

function orderMarks(early: Stroke[], { ink, pen, numeral }: MarkContext): SVGTemplateResult {
  const rest = ink.strokes.filter((stroke) => !early.includes(stroke));
  const boxes = (rest.length > 0 ? rest : ink.strokes).map((stroke) => ({
    stroke,
    box: boxOf([stroke]),
  }));
  const least = Math.max(...boxes.map(({ box }) => longerSide(box))) * BODY_SHARE;
  const bodies = boxes.filter(({ box }) => longerSide(box) >= least);
  const first = bodies.sort((a, b) => b.box.right - a.box.right)[0]!.stroke;
  const later = early.filter((stroke) => stroke !== first);
  if (later.length === 0) return badge(first[0]!, numeral(1), pen);
  const box = boxOf(later);
  return svg`${ring(box, pen)}${badge(first[0]!, numeral(1), pen)}
    ${badge([box.left - pen * 2.6, box.top], numeral(2), pen)}`;
}

function spellingMarks(issue: SpellingIssue, whole: Box, { pen, answer }: MarkContext): unknown {
  const [left, right] = issue.span;
  const place = { ...whole, left: left + pen, width: Math.max(0, right - left - 2 * pen) };
  const radius = pen * 2.8;
  const above: Point = [place.left + place.width / 2, Math.max(whole.top - pen * 4.6, radius)];
  const isNamed = issue.expected !== null && !issue.unjoined && answer !== "hidden";
  return [ring(place, pen), isNamed ? letterBadge(above, issue.expected!, radius) : nothing];
}
