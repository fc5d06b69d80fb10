import type { Lesson } from "../../../sdk/src/curriculum";
import { appText, fill, type Language } from "../languages";

export function titleOfLesson(language: Language, { id, group, letter }: Lesson): string {
  const { lessons, formsLesson, letterLesson } = appText(language);
  if (!letter) return lessons[id]!;
  if (group === "forms") return fill(language, formsLesson, { letter });
  const name = (language.called[letter] ?? language.names[letter]!).replace(/\p{M}/gu, "");
  return fill(language, letterLesson, { letter: name });
}
