/** One learner's figures, for the learner, a parent and the teacher's view of the course. */
import { sum } from "../ink/geometry";
import { DIGITS, formsOf, LETTERS, notation, SIGNS } from "../script/letters";
import { type Confusion, DAY_SECONDS, type History, type Sample, spanOf } from "./history";
import type { Sketch } from "./sketch";

export type Mastery = "mastered" | "learning" | "needs-help";

export interface LearnerReport<Writing = Sketch> {
  /** Each letter or digit that has been tried in any form, in the alphabet's order. */
  letters: Record<string, Mastery>;
  /** The forms that need help, as they are typed. */
  weak: string[];
  /** Oldest first. Each is the mean over a day or a few. */
  neatness: { at: number; percent: number }[];
  confusions: History["confusions"];
  /** The codes of the commonest tips, the commonest first. */
  advice: string[];
  /** `latest` is null for something written once. */
  samples: { expected: string; first: Sample<Writing>; latest: Sample<Writing> | null }[];
}

const RIGHT_IN_A_ROW = 3;
const MISSES_FOR_HELP = 2;
const MOST = { points: 12, confusions: 4, advice: 3, samples: 4 };

export function reportOf<Writing>(history: History<Writing>): LearnerReport<Writing> {
  const letters: LearnerReport["letters"] = {};
  const weak: string[] = [];
  for (const text of [...LETTERS, ...SIGNS, ...DIGITS]) {
    const tried = formsOf(text)
      .map((form) => notation({ text, form }))
      .filter((glyph) => glyph in history.results);
    const forms = tried.map((glyph) => masteryOf(history.results[glyph]!));
    weak.push(...tried.filter((_, index) => forms[index] === "needs-help"));
    // A form that has only just been met takes nothing from one that is mastered.
    const first = (["needs-help", "mastered", "learning"] as const).find((each) =>
      forms.includes(each),
    );
    if (first) letters[text] = first;
  }
  const byPair = (a: Confusion, b: Confusion) =>
    compare(a.wanted + a.written, b.wanted + b.written);
  return {
    letters,
    weak,
    neatness: neatnessOverTime(history.days),
    confusions: [...history.confusions]
      .sort((a, b) => b.times - a.times || byPair(a, b))
      .slice(0, MOST.confusions),
    advice: commonestFirst(history.advice).slice(0, MOST.advice),
    samples: samplesToShow(history.samples),
  };
}

export function commonestFirst(counts: Record<string, number>): string[] {
  return Object.keys(counts).sort((a, b) => counts[b]! - counts[a]! || compare(a, b));
}

/** Every share that is shown or exported is rounded here. */
export function percentOf(share: number): number {
  return Math.round(share * 100);
}

function masteryOf(results: string): Mastery {
  if (results.endsWith("r".repeat(RIGHT_IN_A_ROW))) return "mastered";
  const misses = results.replaceAll("r", "").length;
  return misses >= MISSES_FOR_HELP && misses * 2 >= results.length ? "needs-help" : "learning";
}

function neatnessOverTime(days: History["days"]): LearnerReport["neatness"] {
  const dayOf = ([at]: History["days"][number]) => Math.floor(at / DAY_SECONDS);
  const numbers = days.map(dayOf);
  const last = Math.max(...numbers);
  const length = Math.ceil((last - Math.min(...numbers) + 1) / MOST.points);
  // Counted back from the last day, so that the latest point rests on a whole period.
  const periodOf = (day: number) => Math.floor((last - day) / length);
  const periods = [...new Set(numbers.map(periodOf))].sort((a, b) => b - a);
  return periods.map((period) => {
    const within = days.filter((day) => periodOf(dayOf(day)) === period);
    const mean = sum(within.map((day) => day[1])) / sum(within.map((day) => day[2]));
    return { at: Math.max(...within.map(([at]) => at)), percent: percentOf(mean) };
  });
}

/** Those that span the most time. A tracing is no match for free writing, so such pairs come last. */
function samplesToShow<Writing>(samples: History<Writing>["samples"]) {
  const isFair = ({ first, latest }: History<Writing>["samples"][string]) =>
    Number(first.traced === latest.traced && first.at < latest.at);
  return Object.entries(samples)
    .sort(([x, a], [y, b]) => isFair(b) - isFair(a) || spanOf(b) - spanOf(a) || compare(x, y))
    .slice(0, MOST.samples)
    .map(([expected, { first, latest }]) => ({
      expected,
      first,
      latest: latest.at > first.at ? latest : null,
    }));
}

function compare(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}
