import { InputError } from "../errors";
import { hasSeveralWords, type Item, parseItem } from "./item";

/** Words that are written one by one, with punctuation that is only shown. */
export interface Phrase {
  words: Item[];
  /** The spaces and punctuation before each word, and then after the last. */
  gaps: string[];
  /** What is shown and stored. */
  display: string;
}

export const MAX_PHRASE_WORDS = 12;
export const QUOTE_MARKS = "\"“”„‟«»'‘’‹›";

const PUNCTUATION = `-.,،;؛:?؟!…۔‐‑–—()${QUOTE_MARKS}`;
const GAP = new RegExp(`([${PUNCTUATION}\\s]+)`, "u");
const PUNCTUATED = new RegExp(`[${PUNCTUATION}]`, "u");
const QUOTE = new RegExp(`[${QUOTE_MARKS}]`, "gu");
/** Two letters together. Letters or numbers with spaces between are a list, and no phrase. */
const WORD = /(?:(?!ـ)(?=\p{L})\p{Script=Arabic}[\p{M}\p{Cf}ـ]*){2}/u;

/** Whether the text is several words, or a word with punctuation. */
export function isPhrase(text: string): boolean {
  return (hasSeveralWords(text) || PUNCTUATED.test(text)) && WORD.test(text.normalize("NFKC"));
}

/** Cleans a phrase as people type it. */
export function parsePhrase(typed: string): Phrase {
  let quotes = 0;
  const pieces = typed
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/\s+/gu, " ")
    .replace(/ (?=\p{M})/gu, "")
    // Arabic typists use a lone tatweel as a dash.
    .replace(/ ـ+ /gu, " – ")
    .replace(QUOTE, () => (quotes++ % 2 ? "»" : "«"))
    .trim()
    .split(GAP);
  const words: Item[] = [];
  const gaps = [""];
  for (const [at, piece] of pieces.entries()) {
    if (at % 2) gaps[words.length] = piece;
    else if (piece) gaps[words.push({ ...parseItem(piece), inWord: true })] = "";
  }
  if (words.length > MAX_PHRASE_WORDS) {
    throw new InputError(
      `"${typed.trim()}" has ${words.length} words; the limit is ${MAX_PHRASE_WORDS}.`,
    );
  }
  return { words, gaps, display: gaps.map((gap, at) => gap + (words[at]?.display ?? "")).join("") };
}
