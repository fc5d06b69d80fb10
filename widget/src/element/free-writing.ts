import type { Board, Ink, Reading, Task } from "../../../sdk/src/core";
import { type Item, parseItem, type ReadingSet, tasksForSet } from "../../../sdk/src/core";
import { Activity, type Stage } from "./activity";
import { isMark } from "./board/mending";
import type { Line } from "./board/sketch";
import { type Phrase, phrase, quoteItem, sentences } from "./feedback/phrase";

/** A board with nothing to copy, which names what it sees. */
export class FreeWriting extends Activity {
  private read: Item | null = null;

  constructor(
    stage: Stage,
    private readonly set: ReadingSet,
  ) {
    super(stage);
  }

  protected get task(): Task {
    return tasksForSet(this.set)[0]!;
  }

  protected override prepareAhead(): void {
    const judge = this.stage.judge();
    // A failure shows when the model is needed.
    for (const task of tasksForSet(this.set)) judge.prepare(task).catch(() => {});
  }

  override get canEdit(): boolean {
    return this.phase !== "judging";
  }

  /** What the ink on the board was read as. */
  get seen(): Item | null {
    return this.judged ? this.read : null;
  }

  protected get ownMessage(): Phrase {
    const language = this.stage.language();
    const { free, freeReading, unreadable, bigAndSlow } = language.speech;
    if (this.seen) return phrase(language, freeReading, { item: quoteItem(this.seen) });
    if (!this.judged) return phrase(language, free[this.set]);
    return sentences(language, phrase(language, unreadable), phrase(language, bigAndSlow));
  }

  protected addsToJudged(line: Line, board: Board): boolean {
    return isMark(line, this.sketch.lines, board);
  }

  protected async judge(ink: Ink): Promise<() => void> {
    if (ink.strokes.length === 0) return () => this.conclude("writing", "empty");
    const reading = await this.stage.judge().recognize(ink, this.set);
    return () => {
      this.read = itemOf(reading);
      this.conclude(this.read ? "right" : "retry");
      this.stage.emit("mashq-result", { ...reading, ink });
    };
  }

  goOn(): void {
    this.clear();
  }
}

/** Null when nothing was read, or nothing that could be an item. */
function itemOf({ text, form }: Reading): Item | null {
  try {
    return parseItem(text, form);
  } catch {
    return null;
  }
}
