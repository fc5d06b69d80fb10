/** Verification: is the ink the expected word, or one of the mistakes that could be made for it? */
import { dotFamily, type Glyph, notation } from "../alphabet";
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
  const rivals: [Glyph[], number][] = [
    ...singleEdits(expected, evidence.letters).map((edit): [Glyph[], number] => [
      edited(expected, edit),
      weightOf(edit, expected),
    ]),
    ...withBrokenJoin(expected).map((glyphs): [Glyph[], number] => [glyphs, WEIGHTS.join]),
    [reading.glyphs, 0],
  ];
  let right = evidence.weigh(expected).score;
  let against = Math.exp(evidence.notWriting());
  for (const [glyphs, weight] of rivals) {
    const { score } = evidence.weigh(glyphs);
    if (key(glyphs) === wanted) right = Math.max(right, score);
    else against += weight * Math.exp(score);
  }
  return right - Math.log(against + WEIGHTS.anything * (1 - Math.exp(right)) + 1e-12);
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
