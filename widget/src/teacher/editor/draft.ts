import {
  checkExercise,
  EXERCISE_LIMITS,
  type Exercise,
  type ExerciseItem,
  harakatOf,
  isPhrase,
  type Mode,
  parseItem,
  typedItem,
} from "../../../../sdk/src/core";
import { type ItemList, type ListChoices, parseItemList } from "../../../../sdk/src/item-list";
import { type Voice, withVoice } from "../../../../sdk/src/sharing";
import { choicesCarried, guessesAccepted } from "./choices";
import type { Offer } from "./offers";
import { proposedTitle } from "./titles";

export type Settings = Omit<Exercise, "items">;
export type Prompt = Pick<ExerciseItem, "audio" | "picture" | "hint">;

/** An exercise in the making, as plain data that can be sent to another window. */
export interface Draft {
  /** As it was typed or pasted. Lessons and the letter grid rewrite it. */
  list: string;
  choices: ListChoices;
  settings: Settings;
  /** The share for neatness follows the mode until the teacher sets it. */
  proposesNeatness: boolean;
  /** Until the teacher chooses, harakat are graded where the items are there to teach them. */
  proposesHarakat: boolean;
  /** By the item's text, so that they outlast changes to the list. */
  prompts: Record<string, Prompt>;
  /** The lesson cards that were pressed, and the items that are there only because of them. */
  cards: Offer[];
  fromCards: string[];
}

const PROPOSED_NEATNESS: Record<Mode, number> = { trace: 0.3, copy: 0.3, memory: 0, dictation: 0 };

/** A list that the editor wrote has nothing to guess about. */
function listOf(entries: string[]): Pick<Draft, "list" | "choices"> {
  return { list: entries.join(" "), choices: entries.length > 0 ? { rows: { 0: true } } : {} };
}

function readList(list: string, choices: ListChoices = {}): ItemList {
  return parseItemList(list, { ...choices, sentences: true });
}

export function draftOf({ items, ...settings }: Exercise): Draft {
  // A title that the editor proposed must follow the items and the mode.
  const isProposed = [settings.mode, "copy" as const].some(
    (mode) => settings.title === proposedTitle({ mode, items }),
  );
  const prompts: Draft["prompts"] = {};
  for (const { text, mode, drill, hole, count, ...prompt } of items) {
    prompts[text] = { ...prompt, ...prompts[text] };
  }
  return {
    ...listOf(items.map(typedItem)),
    settings: { ...settings, title: isProposed ? "" : settings.title },
    proposesNeatness: false,
    proposesHarakat: !items.some(hasHarakat),
    prompts,
    cards: [],
    fromCards: [],
  };
}

export function emptyDraft(): Draft {
  const draft = draftOf(checkExercise({ items: ["ا"] }));
  return { ...draft, ...listOf([]), prompts: {}, proposesNeatness: true, proposesHarakat: true };
}

export function hasHarakat({ text }: ExerciseItem): boolean {
  return /\p{M}/u.test(text);
}

function bareOf(text: string): string {
  return text.replace(/[\p{M}\p{P}]/gu, "");
}

/** A letter with a harakah, which is there to be written. */
function isSyllable({ text }: ExerciseItem): boolean {
  const item = !isPhrase(text) && parseItem(text);
  return item && item.kind === "letter" && harakatOf(item).flat().length > 0;
}

/** A draft with its list read, and the ways to change it. */
export class Editing {
  readonly read: ItemList;
  /** The items without their prompts, and the same as they are typed. */
  readonly entries: ExerciseItem[];
  readonly items: string[];
  readonly settings: Settings;
  /** For each item's text, the one that its prompt is kept under. */
  private readonly promptKeys = new Map<string, string>();

  /** `agree` asks the teacher whether the list was read rightly. */
  constructor(
    readonly draft: Draft,
    readonly voice: Voice,
    readonly change: (changes: Partial<Draft>) => void,
    private readonly agree: (editing: Editing) => Promise<boolean>,
  ) {
    this.read = readList(draft.list, draft.choices);
    this.entries = this.read.entries.map(({ hint, ...entry }) => entry);
    this.items = this.entries.map(typedItem);
    const { settings, proposesNeatness, proposesHarakat, cards } = draft;
    const teachesHarakat =
      this.entries.some(isSyllable) ||
      cards.some((card) => card.harakat && card.items.some((item) => this.has([item])));
    const harakat = proposesHarakat && teachesHarakat ? "graded" : settings.harakat;
    const neatness = proposesNeatness ? PROPOSED_NEATNESS[settings.mode] : settings.neatness;
    this.settings = { ...settings, neatness, harakat };
    const texts = new Set(this.entries.slice(0, EXERCISE_LIMITS.items).map(({ text }) => text));
    // A text whose harakat or punctuation changed takes over the prompt that its old spelling left.
    const left = Object.keys(draft.prompts).filter((key) => !texts.has(key));
    for (const item of texts) {
      if (item in draft.prompts) continue;
      const at = left.findIndex((key) => bareOf(key) === bareOf(item));
      if (at >= 0) this.promptKeys.set(item, left.splice(at, 1)[0]!);
    }
  }

  get exercise(): Exercise {
    const items = this.entries.slice(0, EXERCISE_LIMITS.items);
    return {
      ...this.settings,
      items: items.map((each) => ({ ...each, ...this.promptOf(each.text) })),
    };
  }

  /** As a pupil gets it. */
  get voiced(): Exercise {
    return withVoice(this.exercise, this.voice);
  }

  get hasDoubts(): boolean {
    return this.read.notes.some(({ doubtful }) => doubtful);
  }

  has(items: string[]): boolean {
    return items.every((item) => this.items.includes(item));
  }

  promptOf(item: string): Prompt {
    const prompt = this.draft.prompts[this.promptKeys.get(item) ?? item];
    const { hint, ...media } = { hint: this.listedHint(item), ...prompt };
    return hint?.trim() ? { ...media, hint } : media;
  }

  setPrompt(item: string, changes: Prompt): void {
    const { [this.promptKeys.get(item) ?? item]: prompt, ...others } = this.draft.prompts;
    this.change({ prompts: { ...others, [item]: { ...prompt, ...changes } } });
  }

  set(changes: Partial<Settings>): void {
    this.change({
      settings: { ...this.draft.settings, ...changes },
      proposesNeatness: this.draft.proposesNeatness && !("neatness" in changes),
      proposesHarakat: this.draft.proposesHarakat && !("harakat" in changes),
    });
  }

  setList(list: string): void {
    const choices = choicesCarried(this.draft.choices, this.read.table, readList(list).table);
    const prompts = { ...this.draft.prompts };
    // A meaning that is typed into the list replaces one that was set before.
    for (const { text, hint } of readList(list, choices).entries) {
      const isNew = hint && hint !== this.listedHint(text);
      if (isNew && text in prompts) prompts[text] = { ...prompts[text], hint };
    }
    this.change({ list, choices, prompts });
  }

  choose({ rows, columns }: ListChoices): void {
    const { choices } = this.draft;
    this.change({
      choices: { rows: { ...choices.rows, ...rows }, columns: { ...choices.columns, ...columns } },
    });
  }

  acceptGuesses(): void {
    this.choose(guessesAccepted(this.read.table));
  }

  clear(): void {
    this.change({ ...listOf([]), cards: [], fromCards: [] });
  }

  setEntries(entries: ExerciseItem[]): Promise<void> {
    return this.rewrite(entries.map(typedItem));
  }

  /** Puts quotes around each, where the list has it. */
  makePhrases(phrases: ItemList["maybePhrases"]): void {
    const lines = this.draft.list.split(/\r\n?|\n/u);
    for (const { line, text } of phrases) {
      lines[line - 1] = lines[line - 1]!.replace(text, typedItem({ text }));
    }
    this.setList(lines.join("\n"));
  }

  removeProblems(): Promise<void> {
    return this.rewrite(this.items, {}, []);
  }

  toggle(item: string): Promise<void> {
    const others = this.items.filter((each) => each !== item);
    const fromCards = this.draft.fromCards.filter((each) => each !== item);
    return this.rewrite(this.has([item]) ? others : [...others, item], { fromCards });
  }

  hasCard({ title, items }: Offer): boolean {
    return this.has(items) && this.draft.cards.some((card) => card.title === title);
  }

  /** A card takes back only what it brought, and what no other card needs. */
  toggleCard(card: Offer): Promise<void> {
    const { items, draft } = this;
    const others = draft.cards.filter(
      (other) => other.title !== card.title && other.items.some((item) => items.includes(item)),
    );
    const fromCards = draft.fromCards.filter((item) => items.includes(item));
    if (!this.hasCard(card)) {
      const added = card.items.filter((item) => !items.includes(item));
      const changes = { cards: [...others, card], fromCards: [...fromCards, ...added] };
      return this.rewrite([...items, ...added], changes);
    }
    const isSpare = (item: string) =>
      card.items.includes(item) &&
      fromCards.includes(item) &&
      !others.some((other) => other.items.includes(item));
    const kept = (all: string[]) => all.filter((item) => !isSpare(item));
    return this.rewrite(kept(items), { cards: others, fromCards: kept(fromCards) });
  }

  private listedHint(item: string): string | undefined {
    return this.read.entries.find(({ text, hint }) => text === item && hint)?.hint;
  }

  /**
   * Puts the items on one line, which loses whatever was left out: so doubts come first. Entries
   * that cannot be written stay until the teacher deals with them.
   */
  private async rewrite(
    items: string[],
    changes: Partial<Draft> = {},
    unwritable = this.read.problems.map(({ text }) => text),
  ): Promise<void> {
    if (this.hasDoubts && !(await this.agree(this))) return;
    const prompts = { ...this.draft.prompts };
    for (const { text, hint } of this.read.entries) {
      if (hint) prompts[text] = this.promptOf(text);
    }
    this.change({ ...listOf([...items, ...unwritable]), prompts, ...changes });
  }
}
