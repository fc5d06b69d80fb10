import type { Exercise, ExerciseItem, ItemKind, Mode } from "../../../sdk/src/core";
import {
  type Attempt,
  type Glyph,
  type Help,
  type Item,
  isSeries,
  isTest,
  parseItem,
  parsePhrase,
  progressOf,
  questionAt,
  type RunProgress,
  type Step,
  spell,
  starsFor,
  type Tally,
} from "../../../sdk/src/core";

/** What the learner is being asked to write. */
export interface Turn {
  index: number;
  entry: ExerciseItem;
  kind: ItemKind;
  /** The whole of it, as it is shown and said. */
  item: Item;
  /** The place among its letters, words or copies. */
  part: number | null;
  expected: Item;
  /** The letter before the one that is due, in its word. */
  previous?: Glyph;
  mode: Mode;
}

/** Each level of help includes those before it. */
export const HELP = { none: 0, model: 1, signposts: 2, track: 3 } as const;
const FIRST_HELP: Record<Mode, number> = {
  dictation: HELP.none,
  memory: HELP.none,
  copy: HELP.model,
  trace: HELP.track,
};

/** Whether the answer is to be worked out from the prompt, even where the mode shows one. */
export function isPuzzle({ kind }: Turn): boolean {
  return kind === "join" || kind === "missing";
}

const STUMBLES: Attempt["outcome"][] = ["wrong", "unreadable"];

/** A pass through an exercise. The turn stays put after an answer, until `goOn`. */
export class Run {
  readonly attempts: Attempt[];
  progress: RunProgress;
  /** Null once the run has ended. */
  turn: Turn | null = null;
  private unrecordedHelp: Help | null = null;

  constructor(
    readonly exercise: Exercise,
    history: readonly Attempt[] = [],
  ) {
    this.attempts = [...history];
    this.progress = progressOf(exercise, this.attempts);
    this.goOn();
  }

  /** How the current turn stands. */
  get tally(): Tally {
    const { index, part } = this.turn!;
    const item = this.progress.items[index]!;
    if (part === null) return item;
    const { status, misses, ...rest } = item.parts[part]!;
    return {
      status: status === "open" ? item.status : status,
      misses: misses + item.misses,
      ...rest,
    };
  }

  get triesLeft(): number {
    return Math.max(0, this.exercise.attempts - this.tally.misses);
  }

  /** Whether the current item has more to be written. */
  get isItemOpen(): boolean {
    return this.progress.items[this.turn!.index]!.status === "open";
  }

  /** Whether any ink for the current item could not be read. */
  get hasBeenUnreadable(): boolean {
    const { index } = this.turn!;
    return this.attempts.some(({ item, outcome }) => item === index && outcome === "unreadable");
  }

  get isTest(): boolean {
    return isTest(this.exercise, this.turn!.entry);
  }

  /** The help that the current item has had, or in a phrase or row, the current part. */
  get help(): Help | null {
    const { index, kind } = this.turn!;
    const recorded = (isSeries(kind) ? this.tally : this.progress.items[index]!).help;
    return recorded === "shown" ? recorded : (this.unrecordedHelp ?? recorded);
  }

  /** In a test, nothing may give the answer away while it can still earn its mark. */
  get hidesAnswer(): boolean {
    return this.isTest && this.tally.status === "open" && this.help !== "shown";
  }

  /** Grows with every answer that was not right, readable or not, unless the answer is hidden. */
  get helpLevel(): number {
    if (this.hidesAnswer) return HELP.none;
    const { index, part, mode } = this.turn!;
    const stumbles = this.attempts.filter(
      (attempt) =>
        attempt.item === index && attempt.part === part && STUMBLES.includes(attempt.outcome),
    );
    const usual = mode === "copy" && isPuzzle(this.turn!) ? HELP.none : FIRST_HELP[mode];
    const first = this.isTest ? HELP.model : usual;
    return Math.min(HELP.track, first + stumbles.length);
  }

  get stars(): number | null {
    return starsOfTally(this.exercise, this.turn!.entry, { ...this.tally, help: this.help });
  }

  record(outcome: Attempt["outcome"], neatness?: number | null): Attempt {
    const { index: item, part } = this.turn!;
    const attempt: Attempt = { item, part, outcome };
    if (neatness != null) attempt.neatness = neatness;
    if (this.unrecordedHelp) attempt.help = this.unrecordedHelp;
    this.unrecordedHelp = null;
    this.attempts.push(attempt);
    this.progress = progressOf(this.exercise, this.attempts);
    return attempt;
  }

  /** Help goes with the next attempt. In a test it is one of its own, or a reload would hide it. */
  takeHelp(help: Help): Attempt | null {
    if (this.tally.status !== "open" || this.help === help || this.help === "shown") return null;
    this.unrecordedHelp = help;
    return this.isTest ? this.record("helped") : null;
  }

  /** Moves to what is next to write, unless this turn still has tries. */
  goOn(): void {
    if (this.turn && this.tally.status === "open") return;
    const { next } = this.progress;
    this.turn = next && this.turnAt(next);
  }

  /** Takes the current word as a whole, or letter by letter from its first. */
  turnTo(part: 0 | null): void {
    this.turn = this.turnAt({ item: this.turn!.index, part });
  }

  private turnAt(step: Step): Turn {
    const { item: index, part } = step;
    const entry = this.exercise.items[index]!;
    const { kind } = this.progress.items[index]!;
    const { item: expected, rules } = questionAt(this.exercise, step);
    const item = kind === "phrase" ? asOneItem(entry.text) : parseItem(entry.text);
    const place = isSeries(kind) ? null : (part ?? entry.hole);
    const previous = place ? spell(item.text)[place - 1] : undefined;
    return { index, entry, kind, item, part, expected, previous, mode: rules.mode! };
  }
}

function asOneItem(phrase: string): Item {
  const { words, display } = parsePhrase(phrase);
  return { kind: "word", text: words.map(({ text }) => text).join(" "), form: "isolated", display };
}

/** For what is right: none if it earns no mark, and null if its neatness is unknown. */
export function starsOfTally(exercise: Exercise, entry: ExerciseItem, tally: Tally): number | null {
  if (isTest(exercise, entry) && tally.help === "shown") return 0;
  return tally.neatness === null ? null : starsFor(tally.neatness);
}

/** From none to three. Any mark earns one, and all three take a clean sweep, neatly written. */
export function starsOfRun({ earned, total, score, neatness }: RunProgress): number {
  // The score is the greater where a phrase or a row is partly right.
  const share = Math.max(earned / total, score);
  const forRight = share === 1 ? 3 : share >= 0.6 ? 2 : Math.ceil(share);
  return Math.min(forRight, neatness === null ? 3 : starsFor(neatness));
}
