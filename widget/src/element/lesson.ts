import type { Attempt, Board, Exercise, Ink, Issue, Task } from "../../../sdk/src/core";
import { outcomeOf, taskForItem } from "../../../sdk/src/core";
import { Activity, type Notice, type Phase, type Stage } from "./activity";
import { Answer } from "./answer";
import type { BoardScene, Marks } from "./board/board";
import { afterCrossingOut, type Mending } from "./board/mending";
import type { Line } from "./board/sketch";
import { afterMending, correctionFor } from "./feedback/correction";
import { type Phrase, phrase } from "./feedback/phrase";
import { praiseFor } from "./feedback/praise";
import { type JudgedHere, judgeStep, tasksOf } from "./judging";
import { Keepsakes } from "./keepsakes";
import { LATE_TAP_MS, PAUSE, praisePause } from "./pauses";
import { Prompter } from "./prompter";
import { Run, starsOfRun, type Turn } from "./run";
import type { PastAttempt } from "./settings";

/** What costs the learner something, and so is asked about first. */
export type Question = "skip" | "shown" | "unheard";

/** Leads the learner through an exercise: asks, helps, corrects and moves on. */
export class Lesson extends Activity {
  run: Run;
  prompter!: Prompter;
  question: Question | null = null;
  /** The turn is already right, and is being written again for neatness. */
  neatening = false;
  /** The summary has only just appeared. */
  settling = false;
  keepsakes: Keepsakes;
  private readonly tasks: Set<Task>;
  private answer: Answer | null = null;

  constructor(
    stage: Stage,
    exercise: Exercise,
    history: readonly PastAttempt[],
    readonly autoAdvance: boolean,
  ) {
    super(stage);
    this.run = new Run(exercise, history);
    this.keepsakes = new Keepsakes(history);
    this.tasks = tasksOf(exercise);
    this.beginTurn();
  }

  get turn(): Turn {
    return this.run.turn!;
  }

  get offersLetterByLetter(): boolean {
    const { kind, part } = this.turn;
    return this.canSkip && kind === "joined" && part === null && this.run.hasBeenUnreadable;
  }

  get offersNeater(): boolean {
    if (this.phase !== "right" || this.autoAdvance) return false;
    const { stars, tally } = this.run;
    // In a row, the next copy is the neater try.
    const hasNextCopy = this.turn.kind === "row" && this.run.isItemOpen;
    if (stars === 0 || tally.status !== "right" || hasNextCopy) return false;
    return this.issue !== null || (stars !== null && stars < 3);
  }

  get canSkip(): boolean {
    return this.canEdit && !this.neatening;
  }

  override get awaitsButton(): boolean {
    return this.question !== null || (this.phase === "missed" && !this.autoAdvance);
  }

  override get scene(): BoardScene {
    const isOver = this.judged && this.run.progress.next === null && !this.canEdit;
    const isHeld = this.phase === "missed" && !this.autoAdvance;
    return {
      ...super.scene,
      locked: this.phase === "judging" || isHeld || (isOver && !this.invitesNeater),
      marks: this.marks,
      guide: this.correctsWholeWord ? null : this.prompter.guide(this.judged),
    };
  }

  protected get task(): Task {
    return taskForItem(this.turn.expected);
  }

  protected override prepareAhead(): void {
    // A failure shows when the model is needed.
    for (const task of this.tasks)
      this.stage
        .judge()
        .prepare(task)
        .catch(() => {});
  }

  protected get ownMessage(): Phrase {
    const language = this.stage.language();
    const { speech } = language;
    if (this.phase === "ended") {
      const summary = speech.summary[starsOfRun(this.run.progress)]!;
      return phrase(language, this.stage.hasVerdict() ? speech.finished : summary);
    }
    if (this.question) return phrase(language, speech.questions[this.question]);
    const { issue, mending } = this;
    const context = {
      ...this.turn,
      expected: this.answer?.item ?? this.turn.expected,
      language,
      answer: this.answerShown,
    };
    const correction = issue ? correctionFor(issue, context) : [];
    if (this.phase === "right") {
      return praiseFor(this.run, this.answer!.verdict.neatness, correction, language);
    }
    if (this.judged) return correction;
    if (mending) {
      const isDone = mending.add.length + mending.erase.length === 0;
      return isDone ? afterMending(issue!, language) : correction;
    }
    return this.neatening ? phrase(language, speech.neater) : this.prompter.instruction;
  }

  /** A letter was due and the word was written, so the letter's track would be in the way. */
  private get correctsWholeWord(): boolean {
    const isOnBoard = this.answer?.isOn(this.sketch) ?? false;
    return isOnBoard && this.answer!.item.text !== this.turn.expected.text;
  }

  get issue(): Issue | null {
    return this.answer?.issue ?? null;
  }

  private get answerShown(): "hidden" | "whole" | undefined {
    if (this.phase === "missed") return "whole";
    return this.run.hidesAnswer ? "hidden" : undefined;
  }

  /** A tip is drawn to be followed, so writing on it is a neater try and not the next item. */
  private get invitesNeater(): boolean {
    return this.offersNeater && this.issue !== null;
  }

  /** The × and + are offered only while they can be followed, and give nothing away. */
  private get mending(): Mending | null {
    return (this.canEdit && !this.answerShown && this.answer?.mendingOn(this.sketch)) || null;
  }

  private get marks(): Marks | null {
    const { issue, mending, answerShown: answer } = this;
    if (!issue || !(this.judged || mending)) return null;
    return { issue, mending, answer, item: this.answer!.item, ink: this.answer!.ink };
  }

  override resume(): void {
    if (this.phase === "ended") return;
    super.resume();
    this.startClock();
  }

  override suspend(): void {
    super.suspend();
    this.settling = false;
  }

  override sightChanged(): void {
    if (this.phase !== "writing" || !this.prompter.memorising) return;
    this.prompter.memorise();
    this.startClock();
    this.stage.requestUpdate();
  }

  /** Skipping, and help in a test, are asked about first. Other help is simply given. */
  request(wish: Question): void {
    const costs = wish === "skip" || (this.run.hidesAnswer && this.run.help !== wish);
    if (costs && !this.canSkip) return;
    if (costs) this.ask(wish);
    else this.grant(wish);
  }

  reply(isYes: boolean): void {
    const { question } = this;
    if (question && isYes) this.grant(question);
    else this.ask(null);
  }

  spellOut(): void {
    this.run.turnTo(0);
    this.stage.hush();
    this.nextTurn();
  }

  tryNeater(): void {
    this.neatening = true;
    this.prompter.demonstrate();
    this.wipe();
    this.stage.hush();
    this.announce();
  }

  override tryAgain(): void {
    super.tryAgain();
    this.prompter.remind();
  }

  restart(): void {
    this.run = new Run(this.run.exercise);
    this.keepsakes = new Keepsakes();
    this.stage.hush();
    this.nextTurn();
    this.stage.emit("mashq-restart", null);
  }

  goOn(): void {
    if (!this.run.turn) return;
    this.run.goOn();
    if (this.phase !== "right" || this.issue) this.stage.hush();
    this.nextTurn();
  }

  /** Tells the page the score, if the run has ended. */
  reportEnd(): void {
    const { score, earned, total } = this.run.progress;
    if (this.phase === "ended") this.stage.emit("mashq-complete", { score, earned, total });
  }

  override strokeBegan(): void {
    super.strokeBegan();
    if (this.invitesNeater) this.tryNeater();
    else if (this.judged && !this.canEdit) this.goOn();
    this.prompter.withdraw();
    this.stage.requestUpdate();
  }

  protected override write(line: Line, board: Board): void {
    const { mending, sketch } = this;
    const mended = mending && afterCrossingOut(line, mending, sketch.lines, board);
    if (mended) sketch.change(mended, board);
    else super.write(line, board);
  }

  protected addsToJudged(line: Line, board: Board): boolean {
    const { mending, sketch } = this;
    if (mending && afterCrossingOut(line, mending, sketch.lines, board)) return true;
    return this.answer!.accepts(line, board);
  }

  protected override enter(phase: Phase, notice: Notice | null = null): void {
    this.question = null;
    super.enter(phase, notice);
  }

  protected override wipe(): void {
    this.answer = null;
    super.wipe();
  }

  protected async judge(ink: Ink): Promise<() => void> {
    const { index: item, part } = this.turn;
    const { stage, run } = this;
    const judged = await judgeStep(stage.judge(), run.exercise, { item, part }, ink, () => {
      this.loading = true;
      stage.requestUpdate();
    });
    return () => {
      this.loading = false;
      const { verdict } = judged;
      const attempt = this.record(judged, ink);
      this.stage.emit("mashq-result", { ...verdict, ink });
      if (attempt) this.stage.emit("mashq-attempt", { ...attempt, verdict, ink });
    };
  }

  private ask(question: Question | null): void {
    this.cancelTimer();
    this.question = question;
    this.notice = null;
    this.stage.hush();
    if (question) this.announce();
    else this.startClock();
    this.stage.requestUpdate();
  }

  private grant(wish: Question): void {
    this.question = null;
    const attempt = wish === "skip" ? this.run.record("skipped") : this.run.takeHelp(wish);
    if (attempt) this.stage.emit("mashq-attempt", { ...attempt, verdict: null, ink: null });
    if (wish === "skip") {
      this.goOn();
      return;
    }
    if (wish === "shown") this.prompter.demonstrate();
    else this.prompter.memorise();
    if (wish === "unheard" && this.phase === "retry") this.clear();
    if (attempt) this.stage.hush();
    this.startClock();
    this.stage.requestUpdate();
  }

  private record({ step, item, verdict, mayBeWord }: JudgedHere, ink: Ink): Attempt | null {
    if (ink.strokes.length === 0) {
      this.conclude("writing", "empty");
      this.startClock();
      return null;
    }
    const { run } = this;
    if (this.prompter.hasGivenAway) run.takeHelp("shown");
    if (step.part !== this.turn.part) {
      run.turnTo(null);
      this.beginTurn();
    }
    // Ink that may be the whole word costs no try, until the learner has been told to write a letter.
    const fair = mayBeWord && !run.hasBeenUnreadable ? "unreadable" : outcomeOf(verdict);
    const outcome = this.autoAdvance && !verdict.correct ? "wrong" : fair;
    const attempt = run.record(outcome, verdict.neatness);
    const { status } = run.tally;
    this.keepsakes.offer(attempt, ink);
    this.answer = new Answer(item, ink, verdict, this.sketch.lines);
    this.prompter.withdraw();
    this.conclude(verdict.correct ? "right" : status === "missed" ? "missed" : "retry");
    this.startClock();
    return attempt;
  }

  private nextTurn(): void {
    this.neatening = false;
    this.wipe();
    this.beginTurn();
    if (this.run.turn) {
      this.resume();
      return;
    }
    this.settling = true;
    this.after(LATE_TAP_MS, () => {
      this.settling = false;
      this.stage.requestUpdate();
    });
    this.announce();
    this.reportEnd();
  }

  private beginTurn(): void {
    this.settling = false;
    if (this.run.turn) this.prompter = new Prompter(this.run, this.stage, this.sketch);
    else this.phase = "ended";
  }

  /** Sets off whatever ends by itself in this phase. */
  private startClock(): void {
    if (this.phase === "right") {
      this.after(praisePause(this), () => this.goOn());
    } else if (this.judged && this.autoAdvance) {
      this.after(PAUSE.correction, () => (this.canEdit ? this.tryAgain() : this.goOn()));
    } else if (this.phase === "writing" && this.prompter.memorising) {
      this.cancelTimer();
      if (!this.stage.inSight()) return;
      this.after(PAUSE.memorise, () => {
        this.prompter.withdraw();
        this.stage.requestUpdate();
      });
    }
  }
}
