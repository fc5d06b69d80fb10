import type { Lesson } from "../../../sdk/src/curriculum";
import { appText, fill, type Language } from "../languages";

/** A lesson on one letter's forms is named after the letter, which is its first item. */
export function titleOfLesson(language: Language, { id, items }: Lesson): string {
  const { lessons, formsLesson } = appText(language);
  return lessons[id] ?? fill(language, formsLesson, { letter: items[0]! });
}
