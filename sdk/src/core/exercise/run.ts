import { type ExerciseItem, partsOf } from "./entry";
import type { Exercise } from "./exercise";
import { type ItemKind, isSeries, isTest, kindOf, type Step } from "./steps";

/** `skipped` gives up a word of a phrase or a copy of a row, and otherwise the whole item. */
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
  /** The best so far, once it is right. An item in parts has the mean of theirs. */
  neatness: number | null;
  /** Help taken before this was decided. */
  help: Help | null;
}

export interface ItemProgress extends Tally {
  kind: ItemKind;
  /** One for each of the item's `partsOf`. The item is right when they all are. */
  parts: Tally[];
  /** From 0 to 1. In a phrase or a row, each part earns its share. */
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
  /** How many items are right, and earned a mark. */
  earned: number;
  total: number;
  /** The mean of the items' marks. */
  score: number;
  /** The mean over the items that have one. */
  neatness: number | null;
}

/** What is left of a mark in a test. Reading the word still leaves the writing to be done. */
export const MARK_WITH_HELP: Record<Help, number> = { shown: 0, unheard: 0.5 };

/**
 * Replays a run's attempts, oldest first. A joined word may be finished letter by letter: the
 * tries that it has used then count against each of its letters.
 */
export function progressOf(exercise: Exercise, attempts: readonly Attempt[]): RunProgress {
  const items = exercise.items.map(
    (entry): ItemProgress => ({
      ...untried(),
      kind: kindOf(exercise, entry),
      parts: partsOf(entry).map(untried),
      mark: 0,
    }),
  );
  const counted: boolean[] = [];
  const neater: boolean[] = [];
  for (const attempt of attempts) {
    const item = items[attempt.item];
    const isNeater = item !== undefined && recordNeater(item, attempt);
    neater.push(isNeater);
    counted.push(!isNeater && item?.status === "open" && record(item, attempt, exercise.attempts));
    const entry = exercise.items[attempt.item]!;
    if (item && isSeries(item.kind) && isTest(exercise, entry)) recordGivenAway(item, entry);
  }
  for (const [index, item] of items.entries()) {
    if (isSeries(item.kind) || (item.status === "right" && isBegunInParts(item))) {
      item.neatness = best(item.neatness, meanNeatness(item.parts));
    }
    item.mark = markOf(exercise, exercise.items[index]!, item);
  }
  return {
    items,
    next: nextStep(items),
    counted,
    neater,
    earned: items.filter(isEarned).length,
    total: items.length,
    score: items.reduce((sum, { mark }) => sum + mark, 0) / items.length,
    neatness: meanNeatness(items),
  };
}

/** Whether it is right, and earned a mark. */
export function isEarned({ status, mark }: ItemProgress): boolean {
  return status === "right" && mark > 0;
}

function untried(): Tally {
  return { status: "open", misses: 0, neatness: null, help: null };
}

function best(kept: number | null, other: number | null | undefined): number | null {
  return other == null ? kept : Math.max(kept ?? 0, other);
}

function meanNeatness(tallies: readonly Tally[]): number | null {
  const known = tallies.flatMap(({ neatness }) => neatness ?? []);
  return known.length > 0 ? known.reduce((sum, each) => sum + each) / known.length : null;
}

function markOf(exercise: Exercise, entry: ExerciseItem, item: ItemProgress): number {
  const marks = (isSeries(item.kind) ? item.parts : [item]).map(({ status, neatness, help }) => {
    if (status !== "right") return 0;
    // An attempt that was never measured loses nothing.
    const mark = 1 - exercise.neatness * (1 - (neatness ?? 1));
    return help && isTest(exercise, entry) ? mark * MARK_WITH_HELP[help] : mark;
  });
  return marks.reduce((sum, each) => sum + each) / marks.length;
}

function recordNeater(item: ItemProgress, { part, outcome, neatness }: Attempt): boolean {
  const tally = part === null ? item : item.parts[part];
  if (tally?.status !== "right" || outcome === "skipped") return false;
  if (outcome === "right") tally.neatness = best(tally.neatness, neatness);
  return true;
}

function record(item: ItemProgress, attempt: Attempt, tries: number): boolean {
  recordHelp(item, attempt);
  if (attempt.outcome === "helped") return true;
  const tallies = talliesFor(item, attempt).filter(({ status }) => status === "open");
  for (const tally of tallies) {
    if (attempt.outcome === "skipped") tally.status = "missed";
    if (attempt.outcome === "right") {
      tally.status = "right";
      tally.neatness = attempt.neatness ?? null;
    }
    if (attempt.outcome === "wrong") {
      tally.misses++;
      if (tally.misses + (tally === item ? 0 : item.misses) >= tries) tally.status = "missed";
    }
  }
  if (item.parts.length > 0 && item.parts.every(({ status }) => status !== "open")) {
    item.status = item.parts.every(({ status }) => status === "right") ? "right" : "missed";
  }
  return tallies.length > 0;
}

/** Help is for all that is left of an item, except that a phrase is shown one word at a time. */
function recordHelp(item: ItemProgress, { part, help }: Attempt): void {
  const isOneWord = item.kind === "phrase" && help === "shown" && part !== null;
  for (const tally of [item, ...(isOneWord ? item.parts.slice(part, part + 1) : item.parts)]) {
    if (help && tally.status === "open" && tally.help !== "shown") tally.help = help;
  }
}

/** A part that was missed or shown stays in view, and is the answer to every part like it. */
function recordGivenAway(item: ItemProgress, entry: ExerciseItem): void {
  const texts = partsOf(entry).map(({ text }) => text);
  const inView = texts.filter((_, part) => {
    const { status, help } = item.parts[part]!;
    return status === "missed" || help === "shown";
  });
  for (const [part, tally] of item.parts.entries()) {
    if (tally.status === "open" && inView.includes(texts[part]!)) tally.help = item.help = "shown";
  }
}

/** What an attempt counts for. */
function talliesFor(item: ItemProgress, { part, outcome }: Attempt): Tally[] {
  const isSkip = outcome === "skipped";
  if (isSkip && (part === null || !isSeries(item.kind))) return [item];
  if (part !== null) return item.parts[part] ? [item.parts[part]] : [];
  if (isSeries(item.kind)) return [];
  if (!isBegunInParts(item)) return [item];
  // The whole word stands for the letters that are left, so that a missed one is never retaken.
  const left = item.parts.filter(({ status }) => status === "open");
  return outcome === "right" ? left : left.slice(0, 1);
}

function isBegunInParts({ parts }: ItemProgress): boolean {
  return parts.some(({ status, misses }) => status !== "open" || misses > 0);
}

function nextStep(items: ItemProgress[]): Step | null {
  const index = items.findIndex(({ status }) => status === "open");
  const item = items[index];
  if (!item) return null;
  const isInParts = item.kind === "letters" || isSeries(item.kind) || isBegunInParts(item);
  return {
    item: index,
    part: isInParts ? item.parts.findIndex(({ status }) => status === "open") : null,
  };
}
