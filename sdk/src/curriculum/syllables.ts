import { LETTER_WORDS } from "./vocabulary";

export const ALPHABET: readonly string[] = LETTER_WORDS.map(([letter]) => letter);

const VOWELS = ["\u064e", "\u064f", "\u0650", "\u064eا", "\u064fو", "\u0650ي"];
/** An alef takes a vowel by way of a hamza. */
const OF_ALEF = ["أَ", "أُ", "إِ", "آ", "أُو", "إِي"];

/** The letter with the three short vowels, then the three long ones: بَ بُ بِ بَا بُو بِي. */
export function syllablesOf(letter: string): string[] {
  return letter === ALPHABET[0] ? OF_ALEF : VOWELS.map((vowel) => letter + vowel);
}
