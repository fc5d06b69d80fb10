import { gradeCharacter } from "./characters/grade";
import { gradeNumber } from "./characters/number";
import { recognizeCharacter } from "./characters/recognize";
import { InputError } from "./errors";
import type { Ink } from "./ink/ink";
import type { Network, Task } from "./readers/network";
import type { Item } from "./script/item";
import type { Reading, Rules, Verdict } from "./verdict/verdict";
import { gradeWord, recognizeWord } from "./words/judge";

/** What may be read. `letters` is the isolated forms; digits collide with letters (١ ا, ٥ ه). */
export const SETS = ["letters", "forms", "digits", "words"] as const;
export type ReadingSet = (typeof SETS)[number];

const NOTHING: Reading = { text: null, form: null, confidence: 0 };

export function taskForSet(set: ReadingSet): Task {
  if (!SETS.includes(set)) throw new InputError(`The set must be one of ${SETS.join(", ")}.`);
  return set === "words" ? "words" : "characters";
}

export function taskForItem(item: Item): Task {
  return item.kind === "word" ? "words" : "characters";
}

export function recognize(ink: Ink, set: ReadingSet, network: Network): Reading {
  if (ink.strokes.length === 0) return NOTHING;
  return set === "words" ? recognizeWord(ink, network) : recognizeCharacter(ink, set, network);
}

export function grade(item: Item, ink: Ink, rules: Rules, network: Network): Verdict {
  if (ink.strokes.length === 0) {
    return {
      expected: item.text,
      ...NOTHING,
      correct: false,
      neatness: null,
      issues: [{ code: "empty" }],
    };
  }
  if (item.kind === "word") return gradeWord(item, ink, rules, network);
  if (item.kind === "number") return gradeNumber(item, ink, rules, network);
  return gradeCharacter(item, ink, rules, network);
}
