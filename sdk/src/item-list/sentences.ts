/** Words on one line that may be meant as one item, though no quotes say so. */
import { MAX_PHRASE_WORDS, QUOTE_MARKS } from "../core";

const LETTER = "[\\u0621-\\u063f\\u0641-\\u064a\\u0671-\\u06d3\\ufb50-\\ufefc][\\p{M}\\p{Cf}ـ]*";
/** A stand-in for a drill or phrase is no word. */
const word = (letters: string) => `(?:${LETTER})${letters}(?![\\p{L}\\p{M}\\p{Co}])`;
const GAP = `(?:[ \\u00a0،؛:.؟?!…–${QUOTE_MARKS}]|[,;] )+`;
const RUN = new RegExp(
  `${word("{2,20}")}(?:${GAP}(?:${word("{1,20}")}|\\p{Nd}+))*[»”]?(?: ?[.؟?!…]+)?`,
  "gu",
);
/** In a glossary, a colon, dash or comma follows the first word. */
const OPENS_WITH_TWO_WORDS = /^[\p{L}\p{M}\p{Cf}]+\s+[\p{L}\p{N}]/u;

/** Each stretch of Arabic words, with the punctuation between and after them. */
export function runsIn(line: string): string[] {
  return line.match(RUN) ?? [];
}

export function isSentence(run: string): boolean {
  // A stop inside quotes ends a phrase in a list, and not the line.
  const isInQuotes = [...run].filter((mark) => QUOTE_MARKS.includes(mark)).length % 2 === 1;
  return OPENS_WITH_TWO_WORDS.test(run) && /[.؟?!…]$/u.test(run) && !isInQuotes;
}

/** What a person may be offered to make one item of: a sentence, or names between commas. */
export function possiblePhrases(line: string): string[] {
  const [run = ""] = runsIn(line);
  const pieces = isSentence(run) ? [run] : run.split(/[,،;؛]/u).map((piece) => piece.trim());
  return pieces.filter(
    (piece) => OPENS_WITH_TWO_WORDS.test(piece) && piece.split(/\s+/u).length <= MAX_PHRASE_WORDS,
  );
}
