/** What stands between a draft and its saving. */
import { html } from "lit";
import { EXERCISE_LIMITS, parseItem } from "../../../../sdk/src/core";
import { script } from "../controls";
import type { Question } from "../question";
import { say, text } from "../text";
import type { Editing } from "./draft";
import { givenAwayBy } from "./titles";

const words = text.editor;
const MOST_QUOTED = 20;

export type Tab = keyof typeof words.tabs;
/** `tab` is where it is mended. */
export type Fault = { tab?: Tab; message: string };
export type Doubt = { tab?: Tab; question: Question };

export function faultIn({ read, items, exercise }: Editing): Fault | undefined {
  const limit = EXERCISE_LIMITS.items;
  if (read.problems.length > 0) return { tab: "list", message: words.fixList };
  if (items.length === 0) return { message: words.nothingChosen };
  if (items.length > limit) return { message: say(words.tooMany, { count: items.length, limit }) };
  const wordy = exercise.items.find(({ hint = "" }) => hint.length > EXERCISE_LIMITS.hint);
  const values = { item: wordy?.text ?? "", limit: EXERCISE_LIMITS.hint };
  return wordy && { tab: "prompts", message: say(words.hintTooLong, values) };
}

/** `nameInLms` is the activity's own name, which pupils see too. */
export function doubtsAbout(editing: Editing, nameInLms: string): Doubt[] {
  const { exercise } = editing;
  const about = (found: string[], message: string, no: string, tab?: Tab): Doubt[] =>
    found.length > 0 ? [{ tab, question: questionOn(found, message, words.saveAnyway, no) }] : [];
  return [
    ...(editing.hasDoubts ? [{ tab: "list" as const, question: listQuestion(editing) }] : []),
    ...about(unrecordedWords(editing), text.prompts.unrecorded, words.recordThem, "prompts"),
    ...about(givenAwayBy(exercise.title, exercise), words.titleTells, words.goBack),
    ...about(givenAwayBy(nameInLms, exercise), words.nameTells, words.goBack),
  ];
}

export function listQuestion({ items }: Editing): Question {
  const message = say(text.list.confirm, { count: items.length });
  return questionOn(items, message, text.list.accept, text.list.review);
}

/** Everything but a word has a built-in voice. */
export function unrecordedWords(editing: Editing): string[] {
  if (editing.settings.mode !== "dictation") return [];
  return editing.voiced.items
    .filter((item) => !item.audio && parseItem(item.text).kind === "word")
    .map((item) => item.text);
}

function questionOn(items: string[], message: string, yes: string, no: string): Question {
  const quoted = items.slice(0, MOST_QUOTED).join("، ") + (items.length > MOST_QUOTED ? "…" : "");
  return { message: html`${message} ${script(quoted)}`, yes, no };
}
