import {
  checkExercise,
  EXERCISE_LIMITS,
  type Exercise,
  type ExerciseItem,
  type Mode,
  notation,
  parseItem,
} from "../../../../sdk/src/core";
import { type ItemList, type ListChoices, parseItemList } from "../../../../sdk/src/item-list";
import { type Voice, withVoice } from "../../../../sdk/src/sharing";
import { choicesCarried, guessesAccepted } from "./choices";
import { type Offer, proposedTitle } from "./titles";

export type Settings = Omit<Exercise, "items">;
export type Prompt = Omit<ExerciseItem, "text">;

/** An exercise in the making, as plain data that can be sent to another window. */
export interface Draft {
  /** As it was typed or pasted. Lessons and the letter grid rewrite it. */
  list: string;
  choices: ListChoices;
  settings: Settings;
  /** The share for neatness follows the mode until the teacher sets it. */
  proposesNeatness: boolean;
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

export function draftOf({ items, ...settings }: Exercise): Draft {
  const texts = items.map(({ text }) => text);
  // A title that the editor proposed must follow the items and the mode.
  const isProposed = [settings.mode, "copy" as const].some(
    (mode) => settings.title === proposedTitle(texts, mode),
  );
  return {
    ...listOf(texts),
    settings: { ...settings, title: isProposed ? "" : settings.title },
    proposesNeatness: false,
    prompts: Object.fromEntries(items.map(({ text, ...prompt }) => [text, prompt])),
    cards: [],
    fromCards: [],
  };
}

export function emptyDraft(): Draft {
  const draft = draftOf(checkExercise({ items: ["ا"] }));
  return { ...draft, ...listOf([]), prompts: {}, proposesNeatness: true };
}

function withoutHarakat(item: string): string {
  return notation(parseItem(item));
}

/** A draft with its list read, and the ways to change it. */
export class Editing {
  readonly read: ItemList;
  readonly items: string[];
  readonly settings: Settings;
  /** For each item, the text that its prompt is kept under. */
  private readonly promptKeys = new Map<string, string>();

  /** `agree` asks the teacher whether the list was read rightly. */
  constructor(
    readonly draft: Draft,
    readonly voice: Voice,
    readonly change: (changes: Partial<Draft>) => void,
    private readonly agree: (editing: Editing) => Promise<boolean>,
  ) {
    this.read = parseItemList(draft.list, draft.choices);
    this.items = this.read.items.map((item) => item.display);
    const { settings, proposesNeatness } = draft;
    const neatness = proposesNeatness ? PROPOSED_NEATNESS[settings.mode] : settings.neatness;
    this.settings = { ...settings, neatness };
    // A word whose harakat have changed takes over the prompt that its old spelling left.
    const left = Object.keys(draft.prompts).filter((key) => !this.items.includes(key));
    for (const item of new Set(this.items.slice(0, EXERCISE_LIMITS.items))) {
      if (item in draft.prompts) continue;
      const at = left.findIndex((key) => withoutHarakat(key) === withoutHarakat(item));
      if (at >= 0) this.promptKeys.set(item, left.splice(at, 1)[0]!);
    }
  }

  get exercise(): Exercise {
    const items = this.items.slice(0, EXERCISE_LIMITS.items);
    return { ...this.settings, items: items.map((text) => ({ text, ...this.promptOf(text) })) };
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
    });
  }

  setList(list: string): void {
    const choices = choicesCarried(this.draft.choices, this.read.table, parseItemList(list).table);
    const prompts = { ...this.draft.prompts };
    // A meaning that is typed into the list replaces one that was set before.
    for (const { display, hint } of parseItemList(list, choices).items) {
      const isNew = hint && hint !== this.listedHint(display);
      if (isNew && display in prompts) prompts[display] = { ...prompts[display], hint };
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

  removeAt(index: number): Promise<void> {
    return this.rewrite(this.items.toSpliced(index, 1));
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
    return this.read.items.find(({ display, hint }) => display === item && hint)?.hint;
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
    for (const { display, hint } of this.read.items) {
      if (hint) prompts[display] = this.promptOf(display);
    }
    this.change({ ...listOf([...items, ...unwritable]), prompts, ...changes });
  }
}
