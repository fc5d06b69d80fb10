import { type Exercise, isPhrase, typedItems } from "../../../../sdk/src/core";
import { textsOnShow, titleFor } from "../../../../sdk/src/sharing";
import { say, text } from "../text";
import { OFFERS, type Offer } from "./offers";

const ITEMS_IN_TITLE = 6;
const LONGEST = 80;

export function proposedTitle(
  exercise: Pick<Exercise, "mode" | "items">,
  offers: Offer[] = [],
): string {
  if (exercise.items.length === 0) return "";
  const { hiding } = titleFor(exercise, "");
  const shown = textsOnShow(exercise);
  const hidingTitle = shown.length === 0 && text.editor.hidingTitles[hiding!];
  // Even a lesson's name narrows down what is to be heard or remembered.
  if (hidingTitle && (hiding === "dictation" || hiding === "memory")) return hidingTitle;
  const typed = typedItems(exercise.items);
  const offer = [...OFFERS, ...offers].find(({ items }) => items.join(" ") === typed);
  const some = shown
    .slice(0, ITEMS_IN_TITLE)
    .filter((_, at) => at === 0 || shown.slice(0, at + 1).join(" ").length <= LONGEST);
  const items =
    some.join(some.some(isPhrase) ? "، " : " ").slice(0, 2 * LONGEST) +
    (some.length < shown.length ? "…" : "");
  return offer?.title ?? (hidingTitle || say(text.editor.defaultTitle, { items }));
}
