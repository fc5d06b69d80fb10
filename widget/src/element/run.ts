import type { Exercise, ExerciseItem, Mode } from "../../../sdk/src/core";
import {
  type Attempt,
  expectedAt,
  type Glyph,
  type Item,
  type Outcome,
  parseItem,
  progressOf,
  type RunProgress,
  type Step,
  spell,
  type Tally,
} from "../../../sdk/src/core";

/** What the learner is being asked to write. */
export interface Turn {
  index: number;
  entry: ExerciseItem;
  item: Item;
  /** The place in a word that is written letter by letter. */
  part: number | null;
  expected: Item;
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

/** A pass through an exercise. The turn stays put after an answer, until `goOn`. */
export class Run {
  readonly attempts: Attempt[];
  progress: RunProgress;
  /** Null once the run has ended. */
  turn: Turn | null = null;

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
    const { status, misses, neatness } = item.parts[part]!;
    return {
      status: status === "open" ? item.status : status,
      misses: misses + item.misses,
      neatness,
    };
  }

  get triesLeft(): number {
    return Math.max(0, this.exercise.attempts - this.tally.misses);
  }

  /** Grows with every answer that was not right, readable or not. */
  get help(): number {
    const { index, part, mode } = this.turn!;
    const stumbles = this.attempts.filter(
      (attempt) => attempt.item === index && attempt.part === part && attempt.outcome !== "right",
    );
    return Math.min(HELP.track, FIRST_HELP[mode] + stumbles.length);
  }

  record(outcome: Outcome): Attempt {
    const attempt = { item: this.turn!.index, part: this.turn!.part, outcome };
    this.attempts.push(attempt);
    this.progress = progressOf(this.exercise, this.attempts);
    return attempt;
  }

  /** Moves to what is next to write, unless this turn still has tries. */
  goOn(): void {
    if (this.turn && this.tally.status === "open") return;
    const { next } = this.progress;
    this.turn = next && this.turnAt(next);
  }

  /** Takes a joined word letter by letter from here. */
  spellOut(): void {
    this.turn = this.turnAt({ item: this.turn!.index, part: 0 });
  }

  private turnAt(step: Step): Turn {
    const entry = this.exercise.items[step.item]!;
    const item = parseItem(entry.text);
    return {
      index: step.item,
      entry,
      item,
      part: step.part,
      expected: expectedAt(this.exercise, step),
      previous: step.part ? spell(item.text)[step.part - 1] : undefined,
      mode: this.exercise.mode,
    };
  }
}

/** From none to three. Any right answer earns one, and only a clean sweep earns all. */
export function starsFor(score: number): number {
  if (score === 1) return 3;
  return score >= 0.6 ? 2 : Math.ceil(score);
}
