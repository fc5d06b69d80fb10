import type { Attempt, Board, Exercise, Ink, Stroke, Task } from "../../../sdk/src/core";
import {
  boxOf,
  type Issue,
  isJoined,
  longerSide,
  outcomeOf,
  parseItem,
  type Reference,
  referenceFor,
  taskForItem,
  type Verdict,
} from "../../../sdk/src/core";
import { Activity, type Stage } from "./activity";
import type { BoardScene } from "./board/board";
import { penWidth } from "./board/ink-path";
import { correctionFor } from "./feedback/correction";
import { instructionFor, type Silence } from "./feedback/instruction";
import { type Phrase, type Piece, phrase, quoteItem } from "./feedback/phrase";
import { HELP, Run, starsFor, type Turn } from "./run";

/** How long things stay on show, in milliseconds. */
const PAUSE = { letter: 800, item: 1200, advice: 2600, correction: 2400, memorise: 5000 };
/** The largest stroke that counts as adding a dot, in pen widths. */
const DOT_SIZE = 2;
/** The same for a dash or caret, as a share of the letter's size. */
const DASH_SIZE = 0.5;

/** Leads the learner through an exercise: asks, helps, corrects and moves on. */
export class Lesson extends Activity {
  run: Run;
  /** The ink of each item that was written right in one go, for the summary. */
  readonly keepsakes = new Map<number, Ink>();
  private verdict: Verdict | null = null;
  private reference?: Reference;
  private demonstrations = 0;
  private demonstrating = false;
  /** The turn has just begun, and an item to be remembered is still on show. */
  private memorising = false;

  constructor(
    stage: Stage,
    exercise: Exercise,
    history: readonly Attempt[],
    private readonly autoAdvance: boolean,
  ) {
    super(stage);
    this.run = new Run(exercise, history);
    this.beginTurn();
  }

  get turn(): Turn {
    return this.run.turn!;
  }

  /** Whether the whole item is on show. */
  get showsItem(): boolean {
    const { mode } = this.turn;
    if (mode === "memory") return this.memorising;
    return mode !== "dictation" || (this.silence !== null && this.sketch.lines.length === 0);
  }

  /** Whether this turn's share of the item is on show. */
  get showsExpected(): boolean {
    return this.showsItem || this.phase === "right" || this.run.help >= HELP.model;
  }

  get offersLetterByLetter(): boolean {
    const { index, expected } = this.turn;
    const doubted = ({ item, outcome }: Attempt) => item === index && outcome === "unreadable";
    return this.canEdit && isJoined(expected) && this.run.attempts.some(doubted);
  }

  override get scene(): BoardScene {
    const { help } = this.run;
    const missed = this.phase === "missed";
    const guided = !this.judged && !this.demonstrating;
    const last = this.run.progress.next === null;
    return {
      ...super.scene,
      locked: this.phase === "judging" || last || (missed && !this.autoAdvance),
      issue: this.issue,
      guide: {
        reference: this.reference!,
        track: this.turn.mode === "trace" || (!this.judged && help >= HELP.track),
        signposts: !this.judged && help >= HELP.signposts && (guided || help >= HELP.track),
        demonstration: this.demonstrating ? this.demonstrations : null,
      },
    };
  }

  protected get task(): Task {
    return taskForItem(this.turn.expected);
  }

  protected get expectsDigit(): boolean {
    return this.turn.expected.kind === "digit";
  }

  protected override prepareAhead(): void {
    const { items, words } = this.run.exercise;
    if (words !== "joined" || !items.some(({ text }) => parseItem(text).kind === "word")) return;
    const judge = this.stage.judge();
    // A joined word may be finished letter by letter. A failure shows when the model is needed.
    for (const task of ["words", "characters"] as const) judge.prepare(task).catch(() => {});
  }

  protected get ownMessage(): Phrase {
    const language = this.stage.language();
    const { speech } = language;
    const { progress, attempts } = this.run;
    if (this.phase === "ended") return phrase(language, speech.summary[starsFor(progress.score)]!);
    if (!this.judged) return instructionFor(this.turn, language, this.silence);
    const correction = this.issue ? correctionFor(this.issue, { ...this.turn, language }) : [];
    if (this.phase !== "right") return correction;
    const praise = speech.praise[(attempts.length - 1) % speech.praise.length]!;
    return [...phrase(language, this.issue ? `${speech.advice} ` : praise), ...correction];
  }

  private get issue(): Issue | null {
    return (this.judged && this.verdict?.issues[0]) || null;
  }

  private get spokenItem(): Piece {
    return quoteItem(this.turn.item, this.turn.entry.audio);
  }

  private get silence(): Silence | null {
    if (!this.stage.soundOn()) return "soundOff";
    return this.stage.canSay(this.spokenItem) ? null : "noVoice";
  }

  /** What Listen says: the item, or in a word without a voice, the letter that is due. */
  get audible(): Piece | undefined {
    const pieces = [this.spokenItem, quoteItem(this.turn.expected)];
    return pieces.find((piece) => this.stage.canSay(piece));
  }

  override resume(): void {
    if (this.phase === "ended") return;
    super.resume();
    this.startClock();
  }

  demonstrate(): void {
    this.demonstrations++;
    this.demonstrating = true;
    this.stage.requestUpdate();
  }

  skip(): void {
    if (!this.canEdit) return;
    const attempt = this.run.record("skipped");
    this.stage.hush();
    this.stage.emit("mashq-attempt", { ...attempt, verdict: null, ink: null });
    this.goOn();
  }

  spellOut(): void {
    this.run.spellOut();
    this.stage.hush();
    this.nextTurn();
  }

  restart(): void {
    this.run = new Run(this.run.exercise);
    this.keepsakes.clear();
    this.stage.hush();
    this.nextTurn();
    this.stage.emit("mashq-restart", null);
  }

  goOn(): void {
    const { turn } = this.run;
    if (!turn) return;
    this.run.goOn();
    if (this.run.turn === turn) {
      this.wipe();
      if (this.run.help >= HELP.signposts) this.demonstrate();
    } else {
      if (this.phase === "missed") this.stage.hush();
      this.nextTurn();
    }
  }

  override strokeBegan(): void {
    super.strokeBegan();
    if (this.judged && this.phase !== "retry") this.goOn();
    this.demonstrating = false;
    this.memorising = false;
    this.stage.requestUpdate();
  }

  protected override mends(points: Stroke, board: Board): boolean {
    const { issue } = this;
    const letter = longerSide(boxOf(this.sketch.lines.map((line) => line.points)));
    const largest = Math.max(penWidth(board) * DOT_SIZE, letter * DASH_SIZE);
    return (
      longerSide(boxOf([points])) <= largest && issue?.code === "dots-missing" && !issue.joined
    );
  }

  protected async ask(ink: Ink): Promise<() => void> {
    const verdict = await this.stage.judge().grade(this.turn.expected, ink, this.run.exercise);
    return () => {
      const attempt = this.record(verdict, ink);
      this.stage.emit("mashq-result", { ...verdict, ink });
      if (attempt) this.stage.emit("mashq-attempt", { ...attempt, verdict, ink });
    };
  }

  private record(verdict: Verdict, ink: Ink): Attempt | null {
    if (ink.strokes.length === 0) {
      this.conclude("writing", "empty");
      return null;
    }
    const outcome = outcomeOf(verdict);
    const attempt = this.run.record(this.autoAdvance && !verdict.correct ? "wrong" : outcome);
    const { status } = this.run.tally;
    if (verdict.correct && attempt.part === null) this.keepsakes.set(attempt.item, ink);
    this.verdict = verdict;
    this.demonstrating = false;
    this.conclude(status === "open" ? "retry" : status);
    this.startClock();
    return attempt;
  }

  private nextTurn(): void {
    this.wipe();
    this.beginTurn();
    if (this.run.turn) {
      this.resume();
      return;
    }
    const { score, earned, total } = this.run.progress;
    this.announce();
    this.stage.emit("mashq-complete", { score, earned, total });
  }

  private beginTurn(): void {
    const { turn } = this.run;
    if (!turn) {
      this.phase = "ended";
      return;
    }
    this.reference = referenceFor(turn.expected);
    this.memorising = turn.mode === "memory" && !turn.part;
    this.demonstrating = false;
    if (this.run.help >= HELP.model || (this.memorising && turn.part === null)) this.demonstrate();
  }

  /** Sets off whatever ends by itself in this phase. */
  private startClock(): void {
    if (this.phase === "right") {
      const midWord = this.run.progress.items[this.turn.index]!.status === "open";
      const pause = this.issue ? PAUSE.advice : midWord ? PAUSE.letter : PAUSE.item;
      this.after(pause, () => this.goOn());
    } else if (this.judged && this.autoAdvance) {
      this.after(PAUSE.correction, () => this.goOn());
    } else if (this.memorising) {
      this.after(PAUSE.memorise, () => {
        this.memorising = false;
        this.stage.requestUpdate();
      });
    }
  }
}
