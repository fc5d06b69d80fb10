import type { Cursor } from "../../../../sdk/src/input/hand";

/** The pen is up for less than this when a hand at the picture's edge is only misread. */
const MEANT_LIFT_MS = 350;

/** Counts the strokes that a finger still raised leaves on its way to a button. */
export class Approach {
  strokes = 0;
  private outside = false;
  private lastWriting = 0;

  follow(time: number, cursor: Cursor | null): void {
    if (!cursor) return;
    this.outside = !cursor.inWritingArea;
    if (cursor.state === "writing") this.lastWriting = time;
    if (!this.outside || time - this.lastWriting > MEANT_LIFT_MS) this.strokes = 0;
  }

  strokeEnded(): void {
    if (this.outside) this.strokes += 1;
  }
}
