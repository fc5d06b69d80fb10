/** What stands between a draft and its saving. */
import { html } from "lit";
import { EXERCISE_LIMITS, isPhrase, modeOf, parseItem, promptOf } from "../../../../sdk/src/core";
import { spokenItemFor } from "../../../../sdk/src/curriculum";
import { givenAwayBy } from "../../../../sdk/src/sharing";
import { script } from "../controls";
import type { Question } from "../question";
import { say, text } from "../text";
import type { Editing } from "./draft";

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

export function listQuestion({ entries }: Editing): Question {
  const message = say(text.list.confirm, { count: entries.length });
  return questionOn(entries.map(promptOf), message, text.list.accept, text.list.review);
}

/** Letters, numbers and the lessons' items have a built-in voice. */
export function unrecordedWords({ voiced }: Editing): string[] {
  const texts = voiced.items
    .filter((item) => modeOf(voiced, item) === "dictation" && !item.audio)
    .map((item) => item.text)
    .filter((said) => (isPhrase(said) || parseItem(said).kind === "word") && !spokenItemFor(said));
  return [...new Set(texts)];
}

function questionOn(items: string[], message: string, yes: string, no: string): Question {
  const quoted = items.slice(0, MOST_QUOTED).join("، ") + (items.length > MOST_QUOTED ? "…" : "");
  return { message: html`${message} ${script(quoted)}`, yes, no };
}
