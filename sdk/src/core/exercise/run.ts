import { InputError } from "../errors";
import { type Item, parseItem } from "../script/item";
import { notation, spell } from "../script/letters";
import { type Exercise, isTest } from "./exercise";

/** What is being written: a whole item, or with `part` one place in `spell(item.text)`. */
export interface Step {
  item: number;
  part: number | null;
}

/** `skipped` gives the whole item up. */
export type Outcome = "right" | "wrong" | "unreadable" | "skipped";

/** The learner asked to be `shown` the answer, or read it because the prompt went `unheard`. */
export type Help = "shown" | "unheard";

export interface Attempt extends Step {
  /** `helped` has no writing and costs no try. It records `help` at the moment it is given. */
  outcome: Outcome | "helped";
  /** The verdict's. */
  neatness?: number | null;
  help?: Help | null;
}

export type Status = "open" | "right" | "missed";

export interface Tally {
  status: Status;
  misses: number;
  /** The best so far, once it is right. A word's is the mean of its letters'. */
  neatness: number | null;
}

export interface ItemProgress extends Tally {
  /** One for each letter of a word or number, and none for a single character. */
  parts: Tally[];
  /** Help taken before the item was decided. */
  help: Help | null;
  /** From 0 to 1. */
  mark: number;
}

/** One pass through an exercise. */
export interface RunProgress {
  items: ItemProgress[];
  /** The first thing still to write; null when the run has ended. */
  next: Step | null;
  /** For each attempt, whether it was made within the tries allowed. */
  counted: boolean[];
  /** For each attempt, whether it was a further try at what was already right. */
  neater: boolean[];
  /** How many items earned a mark. */
  earned: number;
  total: number;
  /** The mean of the items' marks. */
  score: number;
  /** The mean over the right items. */
  neatness: number | null;
}

/** What is left of a mark in a test. Reading the word still leaves the writing to be done. */
export const MARK_WITH_HELP: Record<Help, number> = { shown: 0, unheard: 0.5 };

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
    const parts = letters > 1 ? Array.from({ length: letters }, untried) : [];
    return { ...untried(), parts, help: null, mark: 0 };
  });
  const counted: boolean[] = [];
  const neater: boolean[] = [];
  for (const attempt of attempts) {
    const item = items[attempt.item];
    const isNeater = item !== undefined && recordNeater(item, attempt);
    neater.push(isNeater);
    counted.push(!isNeater && item?.status === "open" && record(item, attempt, exercise.attempts));
  }
  for (const item of items) {
    if (item.status === "right" && isBegunByLetter(item)) {
      item.neatness = best(item.neatness, meanNeatness(item.parts));
    }
    item.mark = markOf(exercise, item);
  }
  return {
    items,
    next: nextStep(exercise, items),
    counted,
    neater,
    earned: items.filter(({ mark }) => mark > 0).length,
    total: items.length,
    score: items.reduce((sum, { mark }) => sum + mark, 0) / items.length,
    neatness: meanNeatness(items),
  };
}

function untried(): Tally {
  return { status: "open", misses: 0, neatness: null };
}

function best(kept: number | null, other: number | null | undefined): number | null {
  return other == null ? kept : Math.max(kept ?? 0, other);
}

function meanNeatness(tallies: readonly Tally[]): number | null {
  const known = tallies.flatMap(({ neatness }) => neatness ?? []);
  return known.length > 0 ? known.reduce((sum, each) => sum + each) / known.length : null;
}

function markOf(exercise: Exercise, { status, neatness, help }: ItemProgress): number {
  if (status !== "right") return 0;
  // An attempt that was never measured loses nothing.
  const mark = 1 - exercise.neatness * (1 - (neatness ?? 1));
  return help && isTest(exercise) ? mark * MARK_WITH_HELP[help] : mark;
}

function recordNeater(item: ItemProgress, { part, outcome, neatness }: Attempt): boolean {
  const tally = part === null ? item : item.parts[part];
  if (tally?.status !== "right" || outcome === "skipped") return false;
  if (outcome === "right") tally.neatness = best(tally.neatness, neatness);
  return true;
}

function record(item: ItemProgress, attempt: Attempt, tries: number): boolean {
  if (attempt.help && item.help !== "shown") item.help = attempt.help;
  if (attempt.outcome === "helped") return true;
  if (attempt.outcome === "skipped") {
    item.status = "missed";
    return true;
  }
  // Once a word is begun letter by letter it ends that way, or a missed letter could be retaken.
  if (attempt.part === null && isBegunByLetter(item)) return false;
  const tally = attempt.part === null ? item : item.parts[attempt.part];
  if (tally?.status !== "open") return false;
  if (attempt.outcome === "right") {
    tally.status = "right";
    tally.neatness = attempt.neatness ?? null;
  }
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
