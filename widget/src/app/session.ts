import {
  type Attempt,
  checkExercise,
  type Exercise,
  expectedAt,
  type Item,
  isJoined,
  kindOf,
  type Mode,
  notation,
  parseItem,
  parseTypedItem,
  progressOf,
  type RunProgress,
  rulesAt,
  skippedAt,
  spell,
  type Verdict,
  withTry,
} from "../../../sdk/src/core";
import { type Lesson, pictureName, WORD_PICTURES } from "../../../sdk/src/curriculum";
import { pictureAddress } from "../common/pictures";
import type { MashqEvents } from "../element/events";
import { starsOfRun } from "../element/run";
import { isOwn, runKey } from "./course";
import { isSamePlace, type Place, type Profile } from "./progress/profile";
import { type Answer, afterAnswer, dueItems, today } from "./progress/repetition";
import type { ProgressStore } from "./progress/store";

/** The share of a lesson's marks that it takes for it to be passed. */
const PASS_MARK = 0.6;

/** One visit to a lesson, or with none to the review: its exercise, and what it earns the child. */
export class Session {
  readonly exercise: Exercise;
  /** The attempts to resume from. */
  readonly history: Attempt[];
  private attempts: Attempt[];
  /** This lesson's stored place, as this session last saw it. */
  private lastSeen: string;
  private reviewStars = 0;

  constructor(
    private readonly store: ProgressStore,
    private readonly learner: Profile,
    readonly lesson?: Lesson,
    mode: Mode = "copy",
  ) {
    const { words, strictness, ownWords, cards } = learner;
    const texts = lesson?.items ?? dueItems(cards, today());
    const typed = lesson && isOwn(lesson) ? ownWords : texts.map((text) => ({ text }));
    const items = typed.map((each) => {
      const entry = { ...each, ...parseTypedItem(each.text) };
      const emoji = WORD_PICTURES[entry.text];
      return emoji ? { ...entry, picture: pictureAddress(pictureName(emoji)) } : entry;
    });
    const harakat = lesson?.harakat;
    this.exercise = checkExercise({ items, mode, words, strictness, harakat, help: "free" });
    const place = this.placeIn(learner);
    this.lastSeen = JSON.stringify(place);
    this.history = place ? this.resumed(place) : [];
    this.attempts = [...this.history];
  }

  get ended(): boolean {
    return progressOf(this.exercise, this.attempts).next === null;
  }

  /** Whether another tab has gone on with this lesson, or has erased or removed the profile. */
  get isOutdated(): boolean {
    const profile = this.store.profile(this.learner.id);
    if (profile?.erasures !== this.learner.erasures) return true;
    return JSON.stringify(this.placeIn(profile)) !== this.lastSeen;
  }

  record(detail: MashqEvents["mashq-attempt"]): void {
    const { item, part, outcome, neatness, help, verdict } = detail;
    this.store.reload();
    if (this.isOutdated) return;
    const attempt = { item, part, outcome, neatness, help };
    const answer = this.answerTo(attempt);
    this.attempts.push(attempt);
    const progress = progressOf(this.exercise, this.attempts);
    this.store.updateProfile(this.learner.id, (profile) => {
      const cards = { ...profile.cards };
      for (const glyph of answer && progress.counted.at(-1)
        ? this.glyphsOf(attempt, verdict)
        : []) {
        cards[glyph] = afterAnswer(cards[glyph], answer!, today());
      }
      const earned = progress.next ? {} : this.earnedBy(progress, profile);
      return {
        ...earned,
        cards,
        places: this.placesAfter(progress, profile),
        writtenAt: Date.now(),
      };
    });
    this.lastSeen = JSON.stringify(this.placeIn(this.store.profile(this.learner.id)!));
    this.addToHistory(detail, progress);
  }

  restart(): void {
    this.attempts = [];
  }

  private addToHistory(attempt: MashqEvents["mashq-attempt"], progress: RunProgress): void {
    const { store, learner } = this;
    const neater = progress.neater.at(-1);
    if (attempt.outcome === "helped" || !(neater || progress.counted.at(-1))) return;
    const tried = {
      at: Math.floor(Date.now() / 1000),
      expected: notation(this.askedIn(attempt)),
      verdict: attempt.verdict,
      ink: attempt.ink,
      traced: this.isTraced(attempt),
      shown: progress.items[attempt.item]!.help !== null,
      neater,
    };
    store.setHistory(learner.id, withTry(store.history(learner.id), tried));
  }

  private placeIn({ places }: Profile): Place | undefined {
    const { lesson, exercise } = this;
    const here = lesson && { items: lesson.items.join(" "), mode: exercise.mode };
    return here && places.find((place) => isSamePlace(here, place));
  }

  /** A word that was begun one way starts again the other way. The words before it stay done. */
  private resumed({ words, attempts }: Place): Attempt[] {
    const { exercise } = this;
    const { next } = progressOf(exercise, attempts);
    const entry = next && exercise.items[next.item];
    if (!entry || kindOf({ words }, entry) === kindOf(exercise, entry)) return attempts;
    return attempts.filter(({ item }) => item !== next.item);
  }

  private placesAfter({ next }: RunProgress, profile: Profile): Place[] {
    const former = this.placeIn(profile);
    const others = profile.places.filter((place) => place !== former);
    if (!this.lesson || !next) return others;
    const { mode, words } = this.exercise;
    return [
      ...others,
      { items: this.lesson.items.join(" "), mode, words, attempts: [...this.attempts] },
    ];
  }

  /** What an attempt tells the review. In a lesson, a second try does not undo the miss. */
  private answerTo(attempt: Attempt): Answer | null {
    const { item, part, outcome } = attempt;
    if (outcome === "wrong" || outcome === "skipped") return "missed";
    if (outcome !== "right") return null;
    const wasMissed = this.attempts.some(
      (earlier) => earlier.item === item && earlier.part === part && earlier.outcome === "wrong",
    );
    if (wasMissed) return this.lesson ? null : "mended";
    return this.isTraced(attempt) ? "traced" : "written";
  }

  private isTraced(attempt: Attempt): boolean {
    return rulesAt(this.exercise, attempt).mode === "trace";
  }

  private askedIn(attempt: Attempt): Item {
    const isWholeSkip = attempt.outcome === "skipped" && attempt.part === null;
    return isWholeSkip
      ? skippedAt(this.exercise, attempt).item
      : expectedAt(this.exercise, attempt);
  }

  /**
   * A joined word that is right counts for each of its letters; a wrong one, for those at fault.
   * A wrong harakah is no fault of its letter, which the review would ask for bare.
   */
  private glyphsOf(attempt: Attempt, verdict: Verdict | null): Set<string> {
    const asked = this.askedIn(attempt);
    // A letter that was asked for may have been answered with its whole word.
    const item = verdict && verdict.expected !== asked.text ? parseItem(verdict.expected) : asked;
    const glyphs = isJoined(item) ? spell(item.text).map(notation) : [notation(item)];
    if (attempt.outcome === "right") return new Set(glyphs);
    const faults = verdict?.issues.filter(({ code }) => !code.startsWith("harakah-"));
    if (!isJoined(item)) return new Set(faults?.length === 0 ? [] : glyphs);
    const places = faults?.map((issue) => ("index" in issue ? issue.index : undefined));
    return new Set(glyphs.filter((_, place) => places?.includes(place)));
  }

  /** Only the best run of a lesson's mode, or of one review, counts. */
  private earnedBy(progress: RunProgress, profile: Profile): Partial<Profile> {
    const stars = starsOfRun(progress);
    if (!this.lesson) {
      const more = Math.max(0, stars - this.reviewStars);
      this.reviewStars += more;
      return { reviewStars: profile.reviewStars + more };
    }
    const key = runKey(this.lesson, this.exercise.mode);
    const hasPassed = progress.score >= PASS_MARK;
    return {
      stars: { ...profile.stars, [key]: Math.max(profile.stars[key] ?? 0, stars) },
      passed: hasPassed ? [...new Set([...profile.passed, key])] : profile.passed,
    };
  }
}
