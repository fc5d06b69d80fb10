import { notation, spell } from "../alphabet";
import { InputError } from "../errors";
import { type Item, parseItem } from "../item";
import type { Exercise } from "./exercise";

/** What is being written: a whole item, or with `part` one place in `spell(item.text)`. */
export interface Step {
  item: number;
  part: number | null;
}

/** `skipped` gives the whole item up. */
export type Outcome = "right" | "wrong" | "unreadable" | "skipped";

export interface Attempt extends Step {
  outcome: Outcome;
}

export type Status = "open" | "right" | "missed";

export interface Tally {
  status: Status;
  misses: number;
}

export interface ItemProgress extends Tally {
  /** One for each letter of a word or number, and none for a single character. */
  parts: Tally[];
}

/** One pass through an exercise. */
export interface RunProgress {
  items: ItemProgress[];
  /** The first thing still to write; null when the run has ended. */
  next: Step | null;
  /** For each attempt, whether it was made within the tries allowed. */
  counted: boolean[];
  earned: number;
  total: number;
  /** From 0 to 1. */
  score: number;
}

/** What must be written at this step. */
export function expectedAt(exercise: Exercise, step: Step): Item {
  const entry = exercise.items[step.item];
  if (!entry) throw new InputError(`The exercise has no item ${step.item + 1}.`);
  const item = parseItem(entry.text);
  const glyphs = spell(item.text);
  if (step.part === null) {
    if (glyphs.length === 1 || exercise.words === "joined") return item;
    throw new InputError(`Item ${step.item + 1} is written letter by letter.`);
  }
  const glyph = glyphs.length > 1 ? glyphs[step.part] : undefined;
  if (!glyph) throw new InputError(`Item ${step.item + 1} has no letter ${step.part + 1}.`);
  return { ...parseItem(notation(glyph)), inWord: true };
}

/**
 * Replays a run's attempts, oldest first. A joined word may be finished letter by letter: the
 * tries that it has used then count against each of its letters.
 */
export function progressOf(exercise: Exercise, attempts: readonly Attempt[]): RunProgress {
  const items = exercise.items.map(({ text }): ItemProgress => {
    const letters = spell(parseItem(text).text).length;
    return { ...untried(), parts: letters > 1 ? Array.from({ length: letters }, untried) : [] };
  });
  const counted = attempts.map((attempt) => record(items, attempt, exercise.attempts));
  const earned = items.filter(({ status }) => status === "right").length;
  const total = items.length;
  return { items, next: nextStep(exercise, items), counted, earned, total, score: earned / total };
}

/** The score that goes to the gradebook, from the scores of a pupil's runs, oldest first. */
export function keptScore(keep: Exercise["keep"], scores: readonly number[]): number | null {
  if (scores.length === 0) return null;
  if (keep === "best") return Math.max(...scores);
  return keep === "first" ? scores[0]! : scores.at(-1)!;
}

function untried(): Tally {
  return { status: "open", misses: 0 };
}

function record(items: ItemProgress[], attempt: Attempt, tries: number): boolean {
  const item = items[attempt.item];
  if (item?.status !== "open") return false;
  if (attempt.outcome === "skipped") {
    item.status = "missed";
    return true;
  }
  // Once a word is begun letter by letter it ends that way, or a missed letter could be retaken.
  if (attempt.part === null && isBegunByLetter(item)) return false;
  const tally = attempt.part === null ? item : item.parts[attempt.part];
  if (tally?.status !== "open") return false;
  if (attempt.outcome === "right") tally.status = "right";
  if (attempt.outcome === "wrong") {
    tally.misses++;
    if (tally.misses + (tally === item ? 0 : item.misses) >= tries) tally.status = "missed";
  }
  if (tally !== item && item.parts.every(({ status }) => status !== "open")) {
    item.status = item.parts.every(({ status }) => status === "right") ? "right" : "missed";
  }
  return true;
}

function isBegunByLetter({ parts }: ItemProgress): boolean {
  return parts.some(({ status, misses }) => status !== "open" || misses > 0);
}

function nextStep(exercise: Exercise, items: ItemProgress[]): Step | null {
  const index = items.findIndex(({ status }) => status === "open");
  const item = items[index];
  if (!item) return null;
  const { parts } = item;
  const byLetter = parts.length > 0 && (exercise.words === "letters" || isBegunByLetter(item));
  return {
    item: index,
    part: byLetter ? parts.findIndex(({ status }) => status === "open") : null,
  };
}
