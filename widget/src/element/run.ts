import type { Exercise, ExerciseItem, Mode } from "../../../sdk/src/core";
import {
  type Attempt,
  expectedAt,
  type Glyph,
  type Help,
  type Item,
  isTest,
  parseItem,
  progressOf,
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

  /** The help that the current item has had. */
  get help(): Help | null {
    const recorded = this.progress.items[this.turn!.index]!.help;
    return recorded === "shown" ? recorded : (this.unrecordedHelp ?? recorded);
  }

  /** In a test, nothing may give the answer away while it can still earn its mark. */
  get hidesAnswer(): boolean {
    return isTest(this.exercise) && this.tally.status === "open" && this.help !== "shown";
  }

  /** Grows with every answer that was not right, readable or not, unless the answer is hidden. */
  get helpLevel(): number {
    if (this.hidesAnswer) return HELP.none;
    const { index, part, mode } = this.turn!;
    const stumbles = this.attempts.filter(
      (attempt) =>
        attempt.item === index && attempt.part === part && STUMBLES.includes(attempt.outcome),
    );
    const first = isTest(this.exercise) ? HELP.model : FIRST_HELP[mode];
    return Math.min(HELP.track, first + stumbles.length);
  }

  /** For a turn that is right: none if it earns no mark, and null if its neatness is unknown. */
  get stars(): number | null {
    if (isTest(this.exercise) && this.help === "shown") return 0;
    const { neatness } = this.tally;
    return neatness === null ? null : starsFor(neatness);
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
    return isTest(this.exercise) ? this.record("helped") : null;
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

/** From none to three. Any mark earns one, and all three take a clean sweep, neatly written. */
export function starsOfRun({ earned, total, neatness }: RunProgress): number {
  const share = earned / total;
  const forRight = share === 1 ? 3 : share >= 0.6 ? 2 : Math.ceil(share);
  return Math.min(forRight, neatness === null ? 3 : starsFor(neatness));
}
