/** Pupils see an exercise's title while they write, so it must give no answer away. */
import { type Exercise, type ExerciseItem, modeOf } from "../core";

/** How an item keeps its answer from the pupil. */
export type Hiding = "dictation" | "memory" | "join" | "missing";
type Asked = Pick<Exercise, "mode" | "items">;

const ITEMS_IN_TITLE = 10;

export function hidingOf(exercise: Asked, entry: ExerciseItem): Hiding | null {
  const mode = modeOf(exercise, entry);
  if (mode === "dictation" || mode === "memory") return mode;
  return entry.drill === "join" || entry.drill === "missing" ? entry.drill : null;
}

/** The texts that a title may name: those that some item shows, and that none dictates. */
export function textsOnShow(exercise: Asked): string[] {
  const textsWith = (hiding: Hiding | null) =>
    exercise.items.filter((entry) => hidingOf(exercise, entry) === hiding).map(({ text }) => text);
  const dictated = new Set(textsWith("dictation").map(wordsOf));
  return [...new Set(textsWith(null))].filter((text) => !dictated.has(wordsOf(text)));
}

/** The hidden texts that a title spells out. */
export function givenAwayBy(title: string, exercise: Asked): string[] {
  const shown = new Set(textsOnShow(exercise).map(wordsOf));
  const spelt = wordsOf(title);
  return [...new Set(exercise.items.map(({ text }) => text))].filter(
    (text) => !shown.has(wordsOf(text)) && spelt.includes(wordsOf(text)),
  );
}

/** This title if it is safe, or else the first items. With neither, `hiding` names the exercise. */
export function titleFor(exercise: Asked, title: string): { title: string; hiding: Hiding | null } {
  const isSafe = title !== "" && givenAwayBy(title, exercise).length === 0;
  const hidings = exercise.items.map((entry) => hidingOf(exercise, entry));
  return {
    title: isSafe ? title : textsOnShow(exercise).slice(0, ITEMS_IN_TITLE).join(" "),
    hiding: hidings.find(Boolean) ?? null,
  };
}

/** Without harakat or punctuation, and with a space on each side of every word. */
function wordsOf(text: string): string {
  return ` ${text.replace(/\p{M}/gu, "")} `.replace(/[^\p{L}\p{N}]+/gu, " ");
}
