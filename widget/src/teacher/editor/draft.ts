import { EXERCISE_LIMITS, type Exercise, type ExerciseItem } from "../../../../sdk/src/core";
import { type ItemList, parseExercise, parseItemList } from "../../../../sdk/src/item-list";

export type Settings = Omit<Exercise, "items">;
export type Prompt = Pick<ExerciseItem, "audio" | "picture">;

/** An exercise in the making, as plain data that can be sent to another window. */
export interface Draft {
  /** As it was typed or pasted. Lessons and the letter grid rewrite it. */
  list: string;
  settings: Settings;
  /** By the item's text, so that they outlast changes to the list. */
  prompts: Record<string, Prompt>;
}

export function draftOf({ items, ...settings }: Exercise): Draft {
  const prompts = Object.fromEntries(items.map(({ text, ...prompt }) => [text, prompt]));
  return { list: items.map((item) => item.text).join(" "), settings, prompts };
}

export function emptyDraft(): Draft {
  return { ...draftOf(parseExercise({ items: "ا" })), list: "" };
}

/** A draft with its list read, and the ways to change it. */
export class Editing {
  readonly read: ItemList;
  readonly items: string[];

  constructor(
    readonly draft: Draft,
    readonly change: (changes: Partial<Draft>) => void,
  ) {
    this.read = parseItemList(draft.list);
    this.items = this.read.items.map((item) => item.display);
  }

  get exercise(): Exercise {
    const { prompts, settings } = this.draft;
    const items = this.items.slice(0, EXERCISE_LIMITS.items);
    return { ...settings, items: items.map((text) => ({ text, ...prompts[text] })) };
  }

  has(items: string[]): boolean {
    return items.every((item) => this.items.includes(item));
  }

  /** Entries that cannot be written stay in the list until the teacher deals with them. */
  setItems(items: string[]): void {
    this.change({ list: [...items, ...this.read.problems.map(({ text }) => text)].join(" ") });
  }

  toggle(items: string[]): void {
    this.setItems(
      this.has(items)
        ? this.items.filter((item) => !items.includes(item))
        : [...this.items, ...items.filter((item) => !this.items.includes(item))],
    );
  }

  set(changes: Partial<Settings>): void {
    this.change({ settings: { ...this.draft.settings, ...changes } });
  }

  setPrompt(item: string, changes: Prompt): void {
    const { prompts } = this.draft;
    this.change({ prompts: { ...prompts, [item]: { ...prompts[item], ...changes } } });
  }
}
