import type { Ink, Reading, Task } from "../../../sdk/src/core";
import { type Item, parseItem, type ReadingSet, taskForSet } from "../../../sdk/src/core";
import { Activity, type Stage } from "./activity";
import { type Phrase, phrase, quoteItem } from "./feedback/phrase";

/** A board with nothing to copy, which names what it sees. */
export class FreeWriting extends Activity {
  seen: Item | null = null;

  constructor(
    stage: Stage,
    private readonly set: ReadingSet,
  ) {
    super(stage);
  }

  protected get task(): Task {
    return taskForSet(this.set);
  }

  protected get expectsDigit(): boolean {
    return this.set === "digits";
  }

  protected get ownMessage(): Phrase {
    const language = this.stage.language();
    const { free, freeReading, unreadable } = language.speech;
    if (this.seen) return phrase(language, freeReading, { item: quoteItem(this.seen) });
    return phrase(language, this.phase === "retry" ? unreadable : free);
  }

  protected async ask(ink: Ink): Promise<() => void> {
    if (ink.strokes.length === 0) return () => this.conclude("writing", "empty");
    const reading = await this.stage.judge().recognize(ink, this.set);
    return () => {
      this.seen = itemOf(reading);
      this.conclude(this.seen ? "right" : "retry");
      this.stage.emit("mashq-result", { ...reading, ink });
    };
  }

  goOn(): void {
    this.seen = null;
    this.wipe();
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
