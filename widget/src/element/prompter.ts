import type { Mode } from "../../../sdk/src/core";
import { isTest } from "../../../sdk/src/core";
import type { Stage } from "./activity";
import type { Guide } from "./board/board";
import type { Sketch } from "./board/sketch";
import { dictated, instructionFor, type Silence, silenceNotice } from "./feedback/instruction";
import { type Phrase, quoteItem } from "./feedback/phrase";
import { HELP, type Run, type Turn } from "./run";

/** Numbers the demonstrations, so that each plays from its start. */
let demonstrations = 0;

/** Decides how much of one turn's answer is shown and said. */
export class Prompter {
  /** The item is on show for a moment, to be written from memory. */
  memorising = false;
  private demonstration: number | null = null;
  private readonly turn: Turn;

  constructor(
    private readonly run: Run,
    private readonly stage: Stage,
    private readonly sketch: Sketch,
  ) {
    this.turn = run.turn!;
    if (this.mode === "memory" && !this.turn.part) this.memorise();
    if (run.helpLevel >= HELP.model) this.demonstrate();
  }

  /** Whether the whole item is on show. */
  get showsItem(): boolean {
    const { mode } = this;
    if (mode === "memory") return this.memorising;
    return mode !== "dictation" || (this.standsInForVoice && this.sketch.lines.length === 0);
  }

  /** Whether this turn's share of the item is on show. */
  get showsExpected(): boolean {
    return this.showsItem || this.run.tally.status !== "open" || this.run.helpLevel >= HELP.model;
  }

  /** Whether an answer that the mode hides has been shown without being asked for. */
  get hasGivenAway(): boolean {
    const { mode } = this.turn;
    if (isTest(this.run.exercise) || (mode !== "memory" && mode !== "dictation")) return false;
    return this.run.helpLevel >= HELP.model || (this.mode === "dictation" && this.standsInForVoice);
  }

  get instruction(): Phrase {
    const language = this.stage.language();
    const { mode, turn } = this;
    const silence = mode === "dictation" && this.silence;
    if (silence) return silenceNotice(turn, language, silence, this.standsInForVoice);
    return instructionFor({ ...turn, mode }, language);
  }

  /** What Listen says: the item, or in a word without a voice, the letter that is due. */
  get audible(): Phrase | null {
    const item = dictated(this.turn, this.stage.language());
    if (this.stage.troubleWith(item[0]!) !== "noVoice") return item;
    const canSpell = this.turn.part !== null && !this.run.hidesAnswer;
    return canSpell ? [quoteItem(this.turn.expected)] : null;
  }

  guide(isJudged: boolean): Guide {
    const { helpLevel } = this.run;
    const { demonstration, turn } = this;
    const hasTrack = !isJudged && helpLevel >= HELP.track;
    return {
      item: turn.expected,
      track: turn.mode === "trace" ? "live" : hasTrack ? "still" : "none",
      signposts: hasTrack || (!isJudged && helpLevel >= HELP.signposts && demonstration === null),
      // The track is where the judge looks for it only without them.
      harakat: this.run.exercise.harakat === "graded" && turn.mode !== "trace",
      demonstration,
    };
  }

  demonstrate(): void {
    this.demonstration = ++demonstrations;
  }

  /** Before another try, for a learner who has stumbled more than once. */
  remind(): void {
    if (this.run.helpLevel >= HELP.signposts) this.demonstrate();
  }

  memorise(): void {
    this.memorising = true;
    if (this.turn.part === null) this.demonstrate();
  }

  /** Takes away what was only on show until writing began. */
  withdraw(): void {
    this.memorising = false;
    this.demonstration = null;
  }

  /** Help turns a dictated item into one to remember, or in a test into one to copy. */
  private get mode(): Mode {
    const { help, exercise } = this.run;
    if (help === "unheard") return "memory";
    return help === "shown" && isTest(exercise) ? "copy" : this.turn.mode;
  }

  private get silence(): Silence | null {
    if (!this.stage.soundOn()) return "soundOff";
    return this.stage.troubleWith(quoteItem(this.turn.item, this.turn.entry.audio));
  }

  /** In practice, what cannot be heard is shown. In a test that is the learner's choice. */
  private get standsInForVoice(): boolean {
    const { silence } = this;
    return !isTest(this.run.exercise) && silence !== null && silence !== "blocked";
  }
}
