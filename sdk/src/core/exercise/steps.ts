/** What an exercise asks for at each step, and by which rules. */
import { InputError } from "../errors";
import { type Item, isJoined, parseItem } from "../script/item";
import { isPhrase } from "../script/phrase";
import type { Rules } from "../verdict/verdict";
import { aroundHole, type Drill, type ExerciseItem, type Mode, partsOf } from "./entry";
import type { Exercise } from "./exercise";

/** What is being written: a whole item, or with `part` one place in its `partsOf`. */
export interface Step {
  item: number;
  part: number | null;
}

/** How an item is written. A plain word or number is `letters` or `joined`, as `words` says. */
export type ItemKind = "character" | Exercise["words"] | "phrase" | Drill;

/** What the judge is asked, and the step that its verdict counts for. */
export interface Question {
  step: Step;
  item: Item;
  rules: Rules;
}

export function kindOf({ words }: Pick<Exercise, "words">, entry: ExerciseItem): ItemKind {
  if (entry.drill) return entry.drill;
  if (isPhrase(entry.text)) return "phrase";
  return isJoined(parseItem(entry.text)) ? words : "character";
}

/** Whether each part stands alone: it is skipped by itself, and earns its share of the mark. */
export function isSeries(kind: ItemKind): boolean {
  return kind === "phrase" || kind === "row";
}

export function modeOf(exercise: Pick<Exercise, "mode">, entry?: ExerciseItem): Mode {
  return entry?.mode ?? exercise.mode;
}

/** Whether the answer stays hidden while tries remain, so that seeing it costs the mark. */
export function isTest(exercise: Pick<Exercise, "mode" | "help">, entry?: ExerciseItem): boolean {
  return modeOf(exercise, entry) === "dictation" && exercise.help === "counted";
}

/** The parts that an item is asked for in, or one null where it is written in one go. */
export function stepsOf(exercise: Exercise, item: number): Step[] {
  const entry = entryAt(exercise, item);
  const kind = kindOf(exercise, entry);
  const isInParts = kind === "letters" || isSeries(kind);
  return isInParts ? partsOf(entry).map((_, part) => ({ item, part })) : [{ item, part: null }];
}

/** What must be written at this step. */
export function expectedAt(exercise: Exercise, { item, part }: Step): Item {
  const entry = entryAt(exercise, item);
  if (part !== null) {
    const expected = partsOf(entry)[part];
    if (expected) return expected;
    throw new InputError(`Item ${item + 1} has no part ${part + 1}.`);
  }
  const kind = kindOf(exercise, entry);
  if (isSeries(kind)) throw new InputError(`Item ${item + 1} is written part by part.`);
  return kind === "missing" ? aroundHole(entry).letter : parseItem(entry.text);
}

export function rulesAt(exercise: Exercise, { item, part }: Step): Rules {
  const entry = entryAt(exercise, item);
  const { strictness, strokeOrder, dotShorthand, harakat } = exercise;
  const mode = modeOf(exercise, entry);
  const rules: Rules = {
    ...{ strictness, strokeOrder, dotShorthand, harakat, mode },
    ...(entry.drill === "join" && { joins: "graded" }),
  };
  return part === null && kindOf(exercise, entry) === "letters" ? untracked(rules) : rules;
}

/** For a word written in the place of a letter, which alone had a track to follow. */
export function untracked(rules: Rules): Rules {
  return rules.mode === "trace" ? { ...rules, mode: "copy" } : rules;
}

export function questionAt(exercise: Exercise, step: Step): Question {
  return { step, item: expectedAt(exercise, step), rules: rulesAt(exercise, step) };
}

/** What a skip at this step gives up: the part of a series, and otherwise the whole item. */
export function skippedAt(exercise: Exercise, { item, part }: Step): Question {
  if (!isSeries(kindOf(exercise, entryAt(exercise, item)))) {
    return questionAt(exercise, { item, part: null });
  }
  return { ...questionAt(exercise, { item, part: part ?? 0 }), step: { item, part } };
}

export function entryAt({ items }: Exercise, index: number): ExerciseItem {
  const entry = items[index];
  if (!entry) throw new InputError(`The exercise has no item ${index + 1}.`);
  return entry;
}
