/** How well right writing was written: its neatness, and the advice that applies. */
import { ramp, sum } from "../ink/geometry";
import type { Ink } from "../ink/ink";
import type { Marked } from "../ink/marked";
import { bodyStrokes } from "../ink/roles";
import type { Item } from "../script/item";
import type { AdviceIssue, Issue } from "../verdict/verdict";
import { type Aligned, align, type Measure } from "./aligned";
import { broken, overdrawn, shaky } from "./line";
import { openLoop } from "./loops";
import { rounded } from "./place";
import { dotsFar, offLine, proportion, size, slant } from "./placing";
import { strokeOrderIssues, wordOrderIssues } from "./stroke-order";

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
const UNLIKE = [0.025, 0.09] as const;
const UNLIKE_COST = 0.6;

/** These are read off the alignment, which says less the worse that it fits. */
const BY_SHAPE = ["slant", "proportion", "open-loop", "dots-far"];
/** The misfits at which doubt begins, and at which even the gravest of them gets no tip. */
const DOUBTFUL = { letter: [0.04, 0.08], word: [0.032, 0.05] } as const;
/** Ink in the air may fit this many times worse. */
const IN_THE_AIR = 1.35;
const MOST_DOUBT = 0.6;
const GRAVEST = 2.4;

/** `whole` is the item on the board, of which `marked` may be one digit, with these `indexes`. */
export function appraise(marked: Marked, ink: Ink, whole: Item, indexes?: number[]): Appraisal {
  const { item, segments, roles } = marked;
  const aligned = align(marked, ink, whole);
  // A zero is a dot, however it is scribbled.
  if (!aligned) return { neatness: 1, advice: [] };
  const misfit = aligned.misfit / (aligned.input === "air" ? IN_THE_AIR : 1);
  const [clear, doubtful] = DOUBTFUL[item.kind === "word" ? "word" : "letter"];
  const doubt = MOST_DOUBT * ramp(misfit, clear, doubtful);
  const measured = Object.entries(MEASURES).flatMap(([code, measure]): [Issue, number][] => {
    const found = measure(aligned);
    if (!found) return [];
    const { place, too } = found;
    const severity = BY_SHAPE.includes(code)
      ? Math.min(GRAVEST, found.severity) * (1 - doubt)
      : found.severity;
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
  const cost =
    sum(all.map(([, severity]) => costOf(severity))) + UNLIKE_COST * ramp(misfit, ...UNLIKE);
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
