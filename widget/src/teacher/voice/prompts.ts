/** What a sitting asks the teacher to say. */
import { DIGITS } from "../../../../sdk/src/core";
import { ALPHABET, syllablesOf } from "../../../../sdk/src/curriculum";

export interface Group {
  label: string;
  texts: string[];
}

/** Each letter's name and then its syllables, and last the digits. */
export const GROUPS: Group[] = [
  ...ALPHABET.map((letter) => ({ label: letter, texts: [letter, ...syllablesOf(letter)] })),
  { label: DIGITS.slice(1, 4).join(""), texts: [...DIGITS] },
];

export function isNamed(prompt: string): boolean {
  return ALPHABET.includes(prompt) || DIGITS.includes(prompt);
}

export const PROMPTS = GROUPS.flatMap(({ texts }) => texts);
