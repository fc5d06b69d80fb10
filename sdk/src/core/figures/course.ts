/** A whole course, from its pupils' reports. */
import { DIGITS, LETTERS, SIGNS } from "../script/letters";
import type { Confusion } from "./history";
import type { LearnerReport } from "./report";

const MOST_NEEDS = 8;

type Reported = { report: LearnerReport<unknown> };

/** A form, and those who need help with it. */
export interface Need<Pupil> {
  glyph: string;
  pupils: Pupil[];
}

/** Every letter and digit that anyone has tried, in the alphabet's order. */
export function lettersTried(pupils: readonly Reported[]): string[] {
  const isTried = (text: string) => pupils.some(({ report }) => text in report.letters);
  return [...LETTERS, ...SIGNS, ...DIGITS].filter(isTried);
}

/** The few forms that the most pupils need help with. */
export function needsOf<Pupil extends Reported>(pupils: readonly Pupil[]): Need<Pupil>[] {
  const glyphs = new Set(pupils.flatMap(({ report }) => report.weak));
  return [...glyphs]
    .map((glyph) => ({ glyph, pupils: pupils.filter(({ report }) => report.weak.includes(glyph)) }))
    .sort((a, b) => b.pupils.length - a.pupils.length)
    .slice(0, MOST_NEEDS);
}

/** Each letter beside the one that it is mistaken for. */
export function practiceItems(confusions: readonly Confusion[]): string[] {
  return [...new Set(confusions.flatMap(({ wanted, written }) => [wanted, written]))];
}

/** These forms, each beside what these pupils write in its place. */
export function practiceFor(glyphs: readonly string[], pupils: readonly Reported[]): string[] {
  const confusions = pupils.flatMap(({ report }) => report.confusions);
  const mistakenFor = (glyph: string) =>
    practiceItems(confusions.filter(({ wanted }) => wanted === glyph));
  return [...new Set(glyphs.flatMap((glyph) => [glyph, ...mistakenFor(glyph)]))];
}
