import type { Board, Ink, Stroke, Task } from "../../../sdk/src/core";
import { InputError } from "../../../sdk/src/core";
import type { Judge } from "../../../sdk/src/runtime/judge";
import type { Language } from "../languages";
import type { BoardListener, BoardScene } from "./board/board";
import { eraserReach } from "./board/ink-path";
import { type Colour, type Line, Sketch } from "./board/sketch";
import type { MashqEvents } from "./events";
import { type Phrase, type Piece, phrase } from "./feedback/phrase";
import type { Trouble } from "./voice/speaker";

/** What an activity needs from the element that shows it. */
export interface Stage {
  language(): Language;
  judge(): Judge;
  soundOn(): boolean;
  troubleWith(piece: Piece): Trouble | null;
  /** Whether the prompt is on the screen, with nothing else claiming the learner's eyes. */
  inSight(): boolean;
  /** Whether the page gives its own verdict on the run. */
  hasVerdict(): boolean;
  say(phrase: Phrase): void;
  hush(): void;
  /** Ends a stroke that is still being written in the air. */
  liftPen(): void;
  emit<Name extends keyof MashqEvents>(name: Name, detail: MashqEvents[Name]): void;
  requestUpdate(): void;
}

/** `retry` has tries left and `missed` has none. */
export type Phase = "writing" | "judging" | "right" | "retry" | "missed" | "ended";
export type Notice = "empty" | "tooMuchInk" | "unready" | "noCamera";

/** After this many milliseconds a stalled download gives the board back, and starts again. */
const LONGEST_WAIT = 45_000;

/** Writing on the board and handing it in: what a lesson and free writing share. */
export abstract class Activity implements BoardListener {
  readonly sketch = new Sketch();
  phase: Phase = "writing";
  colour: Colour = "blue";
  erasing = false;
  notice: Notice | null = null;
  /** The model has yet to arrive. */
  loading = true;
  private timer?: ReturnType<typeof setTimeout>;
  /** The answer being waited for; any other is stale. */
  private pending: object | null = null;
  /** The lines that were last judged, while they may still be worked on. */
  private lastJudged: { lines: readonly Line[]; phase: Phase } | null = null;

  constructor(protected readonly stage: Stage) {}

  /** What the learner is being told. */
  get message(): Phrase {
    const language = this.stage.language();
    return this.notice ? phrase(language, language.speech[this.notice]) : this.ownMessage;
  }

  get scene(): BoardScene {
    return {
      lines: this.sketch.lines,
      board: this.sketch.board,
      guide: null,
      marks: null,
      tool: this.erasing ? "eraser" : this.colour,
      locked: this.phase === "judging",
    };
  }

  get judged(): boolean {
    return this.phase === "right" || this.phase === "retry" || this.phase === "missed";
  }

  /** Whether nothing more happens until a button is pressed. */
  get awaitsButton(): boolean {
    return false;
  }

  get canEdit(): boolean {
    return this.phase === "writing" || this.phase === "retry";
  }

  protected abstract get ownMessage(): Phrase;
  /** The model that the next answer needs. */
  protected abstract get task(): Task;
  /** Whether a line made after a verdict adds to the judged ink, and is not a fresh start. */
  protected abstract addsToJudged(line: Line, board: Board): boolean;
  /** Asks the judge, and returns what to do with its answer if that is still wanted. */
  protected abstract judge(ink: Ink): Promise<() => void>;
  /** Leaves a verdict for whatever comes next. */
  abstract goOn(): void;

  /** Called whenever the element joins a page. */
  resume(): void {
    this.prepare();
    this.announce();
  }

  suspend(): void {
    this.cancelTimer();
    this.pending = null;
    if (this.phase === "judging") this.enter("writing");
  }

  async handIn(): Promise<void> {
    if (this.phase !== "writing") return;
    this.stage.liftPen();
    const pending = {};
    this.pending = pending;
    this.enter("judging");
    this.after(LONGEST_WAIT, () => {
      this.pending = null;
      this.conclude("writing", "unready");
      this.stage.judge().close();
      this.prepare();
    });
    const conclude = await this.judge(this.sketch.ink).catch((error) => () => this.fail(error));
    if (this.pending === pending) conclude();
  }

  sayNoCamera(): void {
    if (this.phase === "writing") this.conclude("writing", "noCamera");
  }

  /** The network is back, so whatever failed for lack of it is worth another try. */
  reconnected(): void {
    if (this.loading && this.phase !== "ended") this.prepare();
  }

  /** The learner has looked away or back. */
  sightChanged(): void {}

  choose(tool: Colour | "eraser"): void {
    this.erasing = tool === "eraser" && !this.erasing;
    if (tool !== "eraser") this.colour = tool;
    this.stage.requestUpdate();
  }

  /** Clears the board for another try, which Undo can take back. */
  tryAgain(): void {
    this.clear();
  }

  undo(): void {
    this.edit(() => this.sketch.undo());
  }

  clear(): void {
    this.edit(() => this.sketch.clear());
  }

  /** Undoes strokes that were not meant. */
  takeBack(strokes: number): void {
    if (this.phase !== "writing" || this.erasing) return;
    for (let left = strokes; left > 0; left--) this.undo();
  }

  strokeBegan(): void {
    if (this.judged) this.cancelTimer();
  }

  strokeEnded(points: Stroke, board: Board, inAir: boolean): void {
    if (points.length === 0) return;
    if (this.erasing) {
      this.edit(() => this.sketch.erase(points, eraserReach(board)));
      return;
    }
    this.edit(() => this.write({ points, colour: this.colour, inAir }, board));
  }

  startsAfresh(points: Stroke, board: Board, inAir: boolean): boolean {
    return this.judged && !this.addsToJudged({ points, colour: this.colour, inAir }, board);
  }

  protected write(line: Line, board: Board): void {
    const kept = this.startsAfresh(line.points, board, line.inAir) ? [] : this.sketch.lines;
    this.sketch.change([...kept, line], board);
  }

  protected enter(phase: Phase, notice: Notice | null = null): void {
    this.cancelTimer();
    this.phase = phase;
    this.notice = notice;
    this.stage.requestUpdate();
  }

  /** Shows a verdict or a notice, and says it at once. */
  protected conclude(phase: Phase, notice: Notice | null = null): void {
    this.erasing = false;
    this.enter(phase, notice);
    if (this.judged) this.lastJudged = { lines: this.sketch.lines, phase };
    this.stage.hush();
    this.announce();
  }

  protected announce(): void {
    this.stage.say(this.message);
  }

  protected wipe(): void {
    this.sketch.reset();
    this.lastJudged = null;
    this.erasing = false;
    this.enter("writing");
  }

  protected prepare(): void {
    this.loading = true;
    this.stage
      .judge()
      .prepare(this.task)
      .then(
        () => {
          this.loading = false;
          if (this.notice === "unready") this.enter("writing");
          this.prepareAhead();
        },
        // A waiting answer reports the failure itself, and the next one loads afresh.
        (error) => this.phase !== "judging" && this.report(error),
      );
  }

  /** Loads what later answers will need, in case the network then drops. */
  protected prepareAhead(): void {}

  protected after(milliseconds: number, action: () => void): void {
    this.cancelTimer();
    this.timer = setTimeout(action, milliseconds);
  }

  protected cancelTimer(): void {
    clearTimeout(this.timer);
  }

  /** Undoing back to the judged ink brings its verdict back too. */
  private edit(change: () => void): void {
    if (!this.canEdit) return;
    change();
    if (this.sketch.lines.length === 0) this.erasing = false;
    const { lastJudged } = this;
    this.enter(lastJudged?.lines === this.sketch.lines ? lastJudged.phase : "writing");
  }

  private fail(error: Error): void {
    if (error instanceof InputError) {
      this.conclude("writing", "tooMuchInk");
    } else {
      this.conclude("writing", "unready");
      this.report(error);
    }
  }

  private report({ name, message }: Error): void {
    if (name !== "AbortError") this.stage.emit("mashq-error", { code: "model", message });
  }
}
