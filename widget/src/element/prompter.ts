import type { Mode } from "../../../sdk/src/core";
import { isSeries } from "../../../sdk/src/core";
import type { Stage } from "./activity";
import type { Guide } from "./board/board";
import type { Sketch } from "./board/sketch";
import { dictated, instructionFor, type Silence, silenceNotice } from "./feedback/instruction";
import { type Phrase, type Piece, quoteItem } from "./feedback/phrase";
import { HELP, isPuzzle, type Run, type Turn } from "./run";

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
    const { part, kind } = this.turn;
    if (this.mode === "memory" && (!part || kind === "phrase")) this.memorise();
    // A row's first copy is demonstrated, and the others follow it.
    if (run.helpLevel >= HELP.model && !(kind === "row" && part)) this.demonstrate();
  }

  /** Whether the whole item is on show. */
  get showsItem(): boolean {
    const { mode } = this;
    if (mode === "memory") return this.memorising;
    return mode !== "dictation" || (this.standsInForVoice && this.sketch.lines.length === 0);
  }

  /** Whether the words of a phrase that are still to come are on show. A test gives up only one. */
  get showsRest(): boolean {
    return this.showsItem && !(this.run.isTest && this.mode === "copy");
  }

  /** Whether what is to be written in this turn is on show. */
  get showsExpected(): boolean {
    const { run, turn } = this;
    if (run.tally.status !== "open") return true;
    const isModelled = run.helpLevel >= HELP.model;
    if (!isPuzzle(turn)) return this.showsItem || isModelled;
    // On a track the puzzle can stand, since the board has its answer.
    if (turn.mode === "trace") return false;
    return isModelled || (turn.kind === "missing" && turn.mode !== "copy" && this.showsItem);
  }

  /** Whether an answer that the mode or drill hides has been shown without being asked for. */
  get hasGivenAway(): boolean {
    const { mode } = this.turn;
    const isOnShow = mode === "trace" || (mode === "copy" && !isPuzzle(this.turn));
    if (this.run.isTest || isOnShow) return false;
    return this.run.helpLevel >= HELP.model || (this.mode === "dictation" && this.standsInForVoice);
  }

  get instruction(): Phrase {
    const language = this.stage.language();
    const { mode, turn } = this;
    const silence = mode === "dictation" && this.silence;
    if (silence) return silenceNotice(turn, language, silence, this.standsInForVoice);
    const said = instructionFor({ ...turn, mode }, language);
    // A word that has no voice of its own is heard again in its phrase.
    return mode === "dictation" && turn.kind === "phrase" && turn.part && !this.wordAloud
      ? [...said, ...dictated(turn, language)]
      : said;
  }

  /** What Listen says: the item, or in a word without a voice, the letter that is due. */
  get audible(): Phrase | null {
    const item = dictated(this.turn, this.stage.language());
    const word = this.wordAloud ? [this.wordAloud] : [];
    if (this.stage.troubleWith(item[0]!) !== "noVoice") return [...item, ...word];
    if (isSeries(this.turn.kind)) return this.wordAloud && word;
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
    const { part, kind } = this.turn;
    if (kind !== "join" && (part === null || isSeries(kind))) this.demonstrate();
  }

  /** Takes away what was only on show until writing began. */
  withdraw(): void {
    this.memorising = false;
    this.demonstration = null;
  }

  /** Help turns a dictated item into one to remember, or in a test into one to copy. */
  private get mode(): Mode {
    const { help, isTest } = this.run;
    if (help === "unheard") return "memory";
    return help === "shown" && isTest ? "copy" : this.turn.mode;
  }

  /** The word of a phrase that is due, if it can be said. */
  private get wordAloud(): Piece | null {
    if (this.turn.kind !== "phrase") return null;
    const word = quoteItem(this.turn.expected);
    return this.stage.troubleWith(word) === "noVoice" ? null : word;
  }

  private get silence(): Silence | null {
    if (!this.stage.soundOn()) return "soundOff";
    return this.stage.troubleWith(quoteItem(this.turn.item, this.turn.entry.audio));
  }

  /** In practice, what cannot be heard is shown. In a test that is the learner's choice. */
  private get standsInForVoice(): boolean {
    const { silence } = this;
    return !this.run.isTest && silence !== null && silence !== "blocked";
  }
}
