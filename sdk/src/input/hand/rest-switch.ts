/** Puts the pen down, and lifts it, each time the fingertip rests. Lengths are view units. */
import { distance } from "../../core/ink/geometry";
import type { Sample } from "./samples";

const REST_MS = 700;
/** A fingertip that stays this near to where it stopped is resting. */
const TREMOR = 12;
/** The nib trails the fingertip by this much, so that a resting finger leaves no scribble. */
const SLACK = 5;
/** After a lift the fingertip must go this far, or staying there would put the pen down again. */
const LEAVE = 24;

export class RestSwitch {
  down = false;
  /** How much of the rest has passed, from 0 to 1. */
  progress = 0;
  private stoppedAt: Sample | undefined;
  private liftedAt: Sample | undefined;
  private nib: Sample | undefined;
  /** Until the fingertip leaves the place where the pen went down, it is making a dot. */
  private dotting = false;

  /** Returns where the pen is. It goes down only where it `mayWrite`. */
  update(tip: Sample, mayWrite: boolean): Sample {
    // A hand that has just come into view is waiting, not resting.
    if (!this.stoppedAt) this.liftedAt = tip;
    if (this.liftedAt && distance(this.liftedAt, tip) > LEAVE) this.liftedAt = undefined;
    const counts = this.down || (mayWrite && !this.liftedAt);
    if (!(counts && this.stoppedAt && distance(this.stoppedAt, tip) <= TREMOR)) {
      this.stoppedAt = tip;
      this.dotting = false;
    }
    this.progress = (tip[2] - this.stoppedAt[2]) / REST_MS;
    if (this.progress >= 1) this.flip(tip);
    return this.down ? this.pull(tip) : tip;
  }

  /** Lifts the pen, which then waits for the fingertip to move. */
  reset(): void {
    this.down = false;
    this.progress = 0;
    this.stoppedAt = undefined;
  }

  private flip(tip: Sample): void {
    this.down = this.dotting = !this.down;
    this.progress = 0;
    this.stoppedAt = this.nib = tip;
    if (!this.down) this.liftedAt = tip;
  }

  private pull(tip: Sample): Sample {
    const [x, y] = this.nib!;
    const share = this.dotting ? 0 : Math.max(0, 1 - SLACK / distance(this.nib!, tip));
    this.nib = [x + (tip[0] - x) * share, y + (tip[1] - y) * share, tip[2]];
    return this.nib;
  }
}
