import { type Exercise, type Mode, notation, parseItem } from "../../../../sdk/src/core";
import { LESSONS, type Lesson } from "../../../../sdk/src/curriculum";
import { titleOfLesson } from "../../common/lesson-title";
import { language, say, text } from "../text";

/** Items that one press adds. */
export interface Offer {
  title: string;
  items: string[];
}

const ITEMS_IN_TITLE = 6;

export function offerOf(lesson: Lesson): Offer {
  return { title: titleOfLesson(language, lesson), items: lesson.items };
}

/** The LMS shows the title above the board, where these modes must not show their items. */
function hidesItems(mode: Mode): mode is "memory" | "dictation" {
  return mode === "memory" || mode === "dictation";
}

export function proposedTitle(items: string[], mode: Mode, offers: Offer[] = []): string {
  if (items.length === 0) return "";
  if (hidesItems(mode)) return text.editor.hidingTitles[mode];
  const offer = [...LESSONS.map(offerOf), ...offers].find(
    (each) => each.items.join() === items.join(),
  );
  const some =
    items.slice(0, ITEMS_IN_TITLE).join(" ") + (items.length > ITEMS_IN_TITLE ? "…" : "");
  return offer?.title ?? say(text.editor.defaultTitle, { items: some });
}

/** The hidden items that a title spells out. */
export function givenAwayBy(title: string, { mode, items }: Exercise): string[] {
  if (!hidesItems(mode)) return [];
  const words = title.replace(/\p{M}/gu, "").split(/[^\p{L}\p{N}]+/u);
  return items.map((item) => item.text).filter((item) => words.includes(notation(parseItem(item))));
}
