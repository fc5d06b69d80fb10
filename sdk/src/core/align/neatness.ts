/** How well right writing was written: its neatness, and the advice that applies. */
import { ramp, sum } from "../ink/geometry";
import type { Ink, Stroke } from "../ink/ink";
import { bodyStrokes } from "../ink/roles";
import type { Item } from "../script/item";
import type { Marked } from "../verdict/marks";
import type { AdviceIssue, Issue } from "../verdict/verdict";
import { type Aligned, align } from "./aligned";
import { broken, overdrawn, shaky } from "./line";
import { openLoop } from "./loops";
import { dotsFar, offLine, proportion, size, slant } from "./placing";
import { strokeOrderIssues, wordOrderIssues } from "./stroke-order";

/** One thing that can be better. From a severity of 1 it is plain to see, and is worth a tip. */
export type Measure = Omit<AdviceIssue, "code"> & { severity: number };

export interface Appraisal {
  neatness: number;
  /** With its severity. */
  advice: [Issue, number][];
}

const MEASURES: Record<AdviceIssue["code"], (aligned: Aligned) => Measure | null> = {
  shaky,
  slant,
  proportion,
  overdrawn,
  broken,
  "open-loop": openLoop,
  "dots-far": dotsFar,
  "off-line": offLine,
  size,
};

/** A severity under this costs nothing, and one of 1 costs the third star. */
const UNNOTICED = 0.3;
const COST_WHEN_PLAIN = 0.24;
/** However bad one fault is, the others still count. */
const MOST_COST = 0.6;
/** A stroke in the wrong order or direction. */
const PEN_SEVERITY = 1;
/** The misfits to the taught shape at which it begins to cost, and costs `UNLIKE_COST`. */
const UNLIKE = { pointer: [0.025, 0.09], air: [0.04, 0.13] } as const;
const UNLIKE_COST = 0.6;

/** These are read off the alignment, which says less the worse that it fits. */
const BY_SHAPE = ["slant", "proportion", "open-loop", "dots-far"];
const DOUBTFUL: Record<Aligned["input"], [number, number]> = {
  pointer: [0.04, 0.08],
  air: [0.055, 0.1],
};
const MOST_DOUBT = 0.6;

/** `whole` is the item on the board, of which `marked` may be one digit, with these `indexes`. */
export function appraise(marked: Marked, ink: Ink, whole: Item, indexes?: number[]): Appraisal {
  const { item, segments, roles } = marked;
  const aligned = align(marked, ink, whole);
  // A zero is a dot, however it is scribbled.
  if (!aligned) return { neatness: 1, advice: [] };
  const doubt = MOST_DOUBT * ramp(aligned.misfit, ...DOUBTFUL[aligned.input]);
  const measured = Object.entries(MEASURES).flatMap(([code, measure]): [Issue, number][] => {
    const found = measure(aligned);
    if (!found) return [];
    const { place, too } = found;
    const severity = found.severity * (BY_SHAPE.includes(code) ? 1 - doubt : 1);
    return [[{ code, place: place.map(rounded), ...(too && { too }) } as AdviceIssue, severity]];
  });
  const body = bodyStrokes(segments, roles);
  const strokeRoles = segments.strokes.map((_, at) => {
    const holds = roles.roles.find(({ mark }) => mark.stroke === at)?.slot?.holds;
    return holds === "dot" ? "dot" : holds ? "mark" : "body";
  });
  const pen = (
    item.kind === "word"
      ? wordOrderIssues(segments.strokes, body)
      : strokeOrderIssues(item, segments.strokes, strokeRoles)
  ).map((issue): [Issue, number] => [
    { ...issue, strokes: issue.strokes.map((at) => indexes?.[at] ?? at) },
    PEN_SEVERITY,
  ]);
  const all = [...pen, ...measured];
  const [like, unlike] = UNLIKE[aligned.input];
  const cost =
    sum(all.map(([, severity]) => costOf(severity))) +
    UNLIKE_COST * ramp(aligned.misfit, like, unlike);
  return { neatness: Math.exp(-cost), advice: all.filter(([, severity]) => severity >= 1) };
}

function costOf(severity: number): number {
  const cost = COST_WHEN_PLAIN * (Math.max(0, severity - UNNOTICED) / (1 - UNNOTICED)) ** 1.5;
  return cost < COST_WHEN_PLAIN
    ? cost
    : COST_WHEN_PLAIN +
        (MOST_COST - COST_WHEN_PLAIN) * Math.tanh((cost - COST_WHEN_PLAIN) / MOST_COST);
}

/** The mean neatness of a number's digits, or of one alone, and each tip once, the gravest first. */
export function together(appraisals: Appraisal[]): { neatness: number; advice: Issue[] } {
  const neatness = sum(appraisals.map((each) => each.neatness)) / appraisals.length;
  const all = appraisals
    .flatMap(({ advice }) => advice)
    .sort((first, second) => second[1] - first[1])
    .map(([issue]) => issue);
  return {
    neatness: Math.round(neatness * 1000) / 1000,
    advice: all.filter(({ code }, at) => all.findIndex((other) => other.code === code) === at),
  };
}

const MOST_POINTS = 24;

/** Few and short enough to store with every attempt. */
export function rounded(stroke: Stroke): Stroke {
  const step = Math.ceil(stroke.length / MOST_POINTS);
  return stroke
    .filter((_, at) => at % step === 0 || at === stroke.length - 1)
    .map(([x, y]) => [Number(x.toPrecision(5)), Number(y.toPrecision(5))]);
}
