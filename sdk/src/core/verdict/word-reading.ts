/** Finds the likeliest word with no lexicon, and the words one mistake away from any other. */
import { leastBy } from "../ink/geometry";
import { flawsOf } from "../readers/shapes";
import type { WordEvidence } from "../readers/words";
import {
  characterOf,
  dotFamily,
  dotsOf,
  familyOf,
  hasTailAfter,
  hasTailBefore,
} from "../script/letters";
import { glyphAt, joinsAt, spliced, textOf, type Written, writtenAs } from "../script/spelling";
import type { RivalKind } from "./rule";
import type { Reading } from "./verdict";

/** A way to read the ink, and the log of its probability. */
export interface Candidate {
  word: Written[];
  score: number;
}

/** A candidate that one mistake of this kind, at this place, makes of another. */
export interface Variant extends Candidate {
  kind: RivalKind;
  place: number;
  /** The pen followed the taught path but for this mistake. */
  isCopied?: boolean;
}

const MOST_CORRECTIONS = 3;
/** Longer than any item, with room for mistakes. It bounds the time. */
const LONGEST_READING = 13;
/** What Arabic seldom has, and what it costs a reading: a doubled letter, or one out of place. */
const ODD_SPELLINGS: [RegExp, number][] = [
  [/([^ل])\1/u, 1.5],
  [/[ةى].|^[ةىؤئء]/u, 3],
];

/** `flawed` takes in letters that are spoilt or short of dots, which are part of no word. */
export function variantsOf(word: Written[], evidence: WordEvidence, flawed: boolean): Variant[] {
  const variants: Variant[] = [];
  const add = (kind: RivalKind, place: number, count: number, ...letters: Written[]): void => {
    const variant = spliced(word, place, count, ...letters);
    variants.push({ kind, place, word: variant, score: evidence.weigh(variant) });
  };
  for (let place = 0; place <= word.length; place++) {
    for (const text of evidence.letters) add("added", place, 0, { text, index: null });
  }
  for (const [place, letter] of word.entries()) {
    if (letter.flaw) continue;
    const glyph = glyphAt(word, place);
    if (word.length > 1) add("missing", place, 1);
    if (joinsAt(word, place)) add("form", place, 1, { ...letter, apart: true });
    for (const text of new Set([...evidence.letters, ...dotFamily(glyph)])) {
      const isRelative = familyOf({ text, form: glyph.form }) === familyOf(glyph);
      if (text !== letter.text) add(isRelative ? "dots" : "letter", place, 1, { ...letter, text });
    }
    if (!flawed) continue;
    if (dotsOf(letter.text)) add("dots", place, 1, { ...letter, flaw: "-dots" });
    for (const flaw of flawsOf(glyph)) add("part", place, 1, { ...letter, flaw });
  }
  if (word.filter((_, place) => joinsAt(word, place)).length > 1) {
    const apart = word.map(
      (letter, place): Written => (joinsAt(word, place) ? { ...letter, apart: true } : letter),
    );
    add(
      "form",
      word.findIndex((_, place) => joinsAt(word, place)),
      word.length,
      ...apart.slice(word.findIndex((_, place) => joinsAt(word, place))),
    );
  }
  return variants;
}

/** It has no letters when none was seen. */
export function likeliestWord(evidence: WordEvidence): Candidate {
  const starts = evidence.bestPaths().flatMap((glyphs) => {
    const joined = writtenAs(glyphs.slice(0, LONGEST_READING).map(({ text }) => text));
    const asSeen = joined.map((letter, place): Written => {
      const isOpen =
        !hasTailAfter(glyphs[place]!.form) && !hasTailBefore(glyphs[place + 1]?.form ?? "final");
      return isOpen && joinsAt(joined, place) ? { ...letter, apart: true } : letter;
    });
    return [joined, asSeen].map((word) => ({ word, score: evidence.weigh(word) }));
  });
  // Steps are judged one by one, so the best path may hold forms that do not fit together.
  let best = likeliest(starts);
  for (let round = 0; round < MOST_CORRECTIONS && best.score < Math.log(0.5); round++) {
    const better = likeliest([best, ...variantsOf(best.word, evidence, false)]);
    if (better === best) break;
    best = better;
  }
  return best;
}

function likeliest(candidates: Candidate[]): Candidate {
  const top = Math.max(...candidates.map(({ score }) => score));
  const oddness = (word: Written[]): number =>
    ODD_SPELLINGS.reduce((total, [odd, cost]) => total + (odd.test(textOf(word)) ? cost : 0), 0);
  return leastBy(
    candidates.filter(({ score }) => score > top - 5),
    ({ word, score }) => oddness(word) - score,
  );
}

export function readingOfWord({ word, score }: Candidate, evidence: WordEvidence): Reading {
  const notWriting = evidence.notWriting();
  const text = word.length > 0 && score > notWriting ? textOf(word) : null;
  return { text, form: null, confidence: Math.min(1, Math.exp(Math.max(score, notWriting))) };
}

/** The letter as adults often write it: alef without its hamza, or a last ي without its dots. */
export function plainly(word: readonly Written[], place: number): string {
  const { text } = word[place]!;
  return (!hasTailAfter(glyphAt(word, place).form) && characterOf(text).plainly) || text;
}
