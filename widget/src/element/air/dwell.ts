import type { Point } from "../../../../sdk/src/core";
import { distance } from "../../../../sdk/src/core";

const DWELL_MS = 900;
/** A wobble off the button no longer than this keeps the dwell's progress. */
const WOBBLE_MS = 200;
/** After a press the cursor must go this far, in pixels, or a new button there would be pressed. */
const LEAVE_DISTANCE = 36;

/** Presses what the cursor rests on. */
export class Dwell<Target> {
  /** From 0 to 1. */
  progress = 0;
  private resting: { target: Target; since: number; lastSeen: number } | undefined;
  private pressedAt: Point | undefined;

  /** Returns the target in the one frame that presses it. */
  update(time: number, at: Point | undefined, target: Target | undefined): Target | undefined {
    if (at && this.pressedAt && distance(at, this.pressedAt) > LEAVE_DISTANCE) {
      this.pressedAt = undefined;
    }
    if (target === undefined || this.pressedAt) {
      if (this.resting && time - this.resting.lastSeen > WOBBLE_MS) this.reset();
      return undefined;
    }
    if (this.resting?.target !== target) this.resting = { target, since: time, lastSeen: time };
    this.resting.lastSeen = time;
    this.progress = (time - this.resting.since) / DWELL_MS;
    if (this.progress < 1) return undefined;
    this.pressedAt = at;
    this.reset();
    return target;
  }

  private reset(): void {
    this.resting = undefined;
    this.progress = 0;
  }
}
