import {
  type Attempt,
  type Exercise,
  expectedAt,
  isJoined,
  notation,
  parseItem,
  progressOf,
} from "../../../sdk/src/core";
import { type Lesson, WORD_PICTURES } from "../../../sdk/src/curriculum";
import { parseExercise } from "../../../sdk/src/item-list";
import { starsOfRun } from "../element/run";
import { starKey } from "./course";
import { pictureAddress } from "./pictures";
import type { Progress, ProgressStore } from "./progress";
import { afterAnswer, today } from "./repetition";

/** Whether an item is a word or number, which can be written a character at a time. */
export function isSpelled(typed: string): boolean {
  return isJoined(parseItem(typed));
}

/** One visit to a lesson or a review: its exercise, and what its attempts do to the progress. */
export class Session {
  readonly exercise: Exercise;
  /** The attempts to resume from. */
  readonly history: Attempt[];
  private attempts: Attempt[];
  private readonly signature: string;

  constructor(
    private readonly store: ProgressStore,
    items: string[],
    mode: Exercise["mode"],
    readonly lesson?: Lesson,
  ) {
    const { words, strictness, unfinished } = store.current;
    const pictured = items.map((text) => {
      const emoji = WORD_PICTURES[text];
      return emoji ? { text, picture: pictureAddress(emoji) } : { text };
    });
    this.exercise = parseExercise({ items: pictured, mode, words, strictness });
    this.signature = [mode, words, ...items].join(" ");
    this.history = unfinished?.exercise === this.signature ? unfinished.attempts : [];
    this.attempts = [...this.history];
  }

  get ended(): boolean {
    return progressOf(this.exercise, this.attempts).next === null;
  }

  record({ item, part, outcome }: Attempt): void {
    const attempt = { item, part, outcome };
    const isFirstAnswer = !this.attempts.some(
      (earlier) => earlier.item === item && earlier.part === part && earlier.outcome === "wrong",
    );
    this.attempts.push(attempt);
    const progress = progressOf(this.exercise, this.attempts);
    const { next } = progress;
    this.store.update(({ cards, stars }) => ({
      cards: isFirstAnswer ? this.cardsAfter(cards, attempt) : cards,
      stars: next ? stars : this.starsAfter(stars, starsOfRun(progress)),
      unfinished: next && { exercise: this.signature, attempts: [...this.attempts] },
    }));
  }

  restart(): void {
    this.attempts = [];
  }

  /** Single characters are scheduled, those written within a word too. Whole words are not. */
  private cardsAfter(cards: Progress["cards"], attempt: Attempt): Progress["cards"] {
    if (attempt.outcome === "unreadable") return cards;
    if (attempt.part === null && isSpelled(this.exercise.items[attempt.item]!.text)) return cards;
    const glyph = notation(expectedAt(this.exercise, attempt));
    const success = this.exercise.mode === "trace" ? "traced" : "written";
    const answer = attempt.outcome === "right" ? success : "missed";
    return { ...cards, [glyph]: afterAnswer(cards[glyph], answer, today()) };
  }

  private starsAfter(stars: Progress["stars"], won: number): Progress["stars"] {
    if (!this.lesson) return stars;
    const key = starKey(this.lesson, this.exercise.mode);
    return { ...stars, [key]: Math.max(stars[key] ?? 0, won) };
  }
}
