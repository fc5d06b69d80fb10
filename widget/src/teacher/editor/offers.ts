import { ALPHABET, LESSONS, type Lesson, syllablesOf } from "../../../../sdk/src/curriculum";
import { titleOfLesson } from "../../common/lesson-title";
import { language, say, text } from "../text";

/** Items that one press adds, as they are typed. */
export interface Offer extends Pick<Lesson, "items" | "letter" | "harakat"> {
  title: string;
}

export type Shelf = Lesson["group"] | "syllables";

export const OFFERS: (Offer & { shelf: Shelf })[] = [
  ...LESSONS.map((lesson) => ({
    shelf: lesson.group,
    title: titleOfLesson(language, lesson),
    items: lesson.items,
    letter: lesson.letter,
    harakat: lesson.harakat,
  })),
  ...ALPHABET.map((letter) => ({
    shelf: "syllables" as const,
    title: say(text.lessons.syllablesOf, { letter }),
    items: syllablesOf(letter),
    letter,
  })),
];
