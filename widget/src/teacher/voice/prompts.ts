/** What a sitting asks the teacher to say. */
import { DIGITS, LETTERS } from "../../../../sdk/src/core";

export interface Group {
  label: string;
  texts: string[];
}

function syllablesOf(letter: string): string[] {
  if (letter === "ء") return [];
  if (letter === "ا") return ["أَ", "أُ", "إِ", "آ", "أُو", "إِي"];
  return ["َ", "ُ", "ِ", "َا", "ُو", "ِي"].map((vowel) => letter + vowel);
}

/** Each letter's name and then its syllables, and last the digits. */
export const GROUPS: Group[] = [
  ...LETTERS.map((letter) => ({ label: letter, texts: [letter, ...syllablesOf(letter)] })),
  { label: DIGITS.slice(1, 4).join(""), texts: [...DIGITS] },
];

export function isNamed(prompt: string): boolean {
  return LETTERS.includes(prompt) || DIGITS.includes(prompt);
}

export const PROMPTS = GROUPS.flatMap(({ texts }) => texts);
