/** Verification: is the ink the expected word, or one of the mistakes that could be made for it? */
import { dotFamily, type Glyph, notation } from "../script/letters";
import { type Edit, edited, singleEdits, textOf, withBrokenJoin } from "./edits";
import type { Candidate, Evidence } from "./evidence";

/** How likely each kind of mistake is, beside wrong dots. Lower is more lenient. */
const WEIGHTS = { dots: 1, letter: 0.1, missing: 0.1, added: 0.2, join: 0.01, anything: 1e-4 };
const HAMZA_FAMILIES = ["اأإآ", "وؤ", "يىئ"];

/** The log of the odds on the expected word. What `forgive` makes equal to it counts as it. */
export function oddsOn(
  expected: Glyph[],
  evidence: Evidence,
  reading: Candidate,
  forgive: boolean,
): number {
  const key = (glyphs: Glyph[]): string =>
    forgive ? plainSpelling(glyphs) : glyphs.map(notation).join();
  const wanted = key(expected);
  const nearest = (forgive ? [reading, ...rivalsOf(expected, evidence)] : [])
    .filter(({ glyphs }) => key(glyphs) === wanted)
    .reduce((best, each) => (each.score > best.score ? each : best), evidence.weigh(expected));
  const against = rivalsOf(nearest.glyphs, evidence)
    .filter(({ glyphs }) => key(glyphs) !== wanted)
    .reduce((sum, { score, weight }) => sum + weight * Math.exp(score), 0);
  const rest = Math.exp(evidence.notWriting()) + WEIGHTS.anything * (1 - Math.exp(nearest.score));
  return nearest.score - Math.log(against + rest + 1e-12);
}

function rivalsOf(word: Glyph[], evidence: Evidence): (Candidate & { weight: number })[] {
  return [
    ...singleEdits(word, evidence.letters).map((edit) => ({
      ...evidence.weigh(edited(word, edit)),
      weight: weightOf(edit, word),
    })),
    ...withBrokenJoin(word).map((glyphs) => ({ ...evidence.weigh(glyphs), weight: WEIGHTS.join })),
  ];
}

/** Without what many good writers leave out: hamza on alef, the dots of a last ي, and joins. */
export function plainSpelling(glyphs: Glyph[]): string {
  return textOf(glyphs).replace(/[أإآ]/gu, "ا").replace(/ى$/u, "ي");
}

function weightOf({ index, from, to }: Edit, word: Glyph[]): number {
  if (from === null) return WEIGHTS.added;
  if (to === null) return WEIGHTS.missing;
  const sameBody =
    dotFamily(word[index]!).includes(to) ||
    HAMZA_FAMILIES.some((family) => family.includes(from) && family.includes(to));
  return sameBody ? WEIGHTS.dots : WEIGHTS.letter;
}
