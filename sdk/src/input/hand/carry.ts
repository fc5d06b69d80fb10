/** Carries a hand that the network has read through the next pictures, for a fraction of its cost. */
import { flow, type Place, type Pyramid, pyramidOf } from "./flow";
import { INDEX_TIP, MIDDLE_TIP, THUMB_TIP, type Vector } from "./landmarks";
import type { Picture } from "./picture";
import { palmLength } from "./pose";

export interface Carried {
  hand: Vector[];
  /** The index finger has not bent since it was read. */
  sameFinger: boolean;
  /** Nor have the others that make the poses. */
  samePose: boolean;
  /** A patch that has slipped on to the room behind stays where it is. */
  moving: boolean;
}

/** What moves against the index fingertip when a pen is put down or lifted; its own joint first. */
const WITNESSES = [INDEX_TIP - 2, MIDDLE_TIP - 2, MIDDLE_TIP, THUMB_TIP];
/** A patch less like its last self than this has slipped off the finger. */
const LIKENESS = 0.7;
/** In palm lengths: a landmark that has moved this far against the fingertip has bent. */
const BENT = 0.1;
/** A camera short of light repeats its pictures, so one step of nothing is not yet a standstill. */
const STILL = { pixels: 0.5, pictures: 3 };
/** Patches this alike show the same thing, and not just a similar edge. */
const SAME = 0.85;

export class Carrier {
  private before: Pyramid | undefined;
  private after: Pyramid | undefined;
  private lastRead: Pyramid | undefined;
  private hand: Vector[] | null = null;
  /** Where each witness has been followed to, unless it has slipped. */
  private witnesses: (Place | undefined)[] = [];
  private stillFor = 0;
  private step: Place = [0, 0];

  /** Starts from the hand as it was read in the picture last given to `next`. */
  take(hand: Vector[] | null): void {
    this.hand = hand;
    this.witnesses = hand ? WITNESSES.map((index) => [hand[index]![0], hand[index]![1]]) : [];
    if (hand) this.lastRead = this.after;
    else this.step = [0, 0];
  }

  /** Whether a hand in this picture was already about there when the last one was taken. */
  wasThere(hand: Vector[]): boolean {
    const seen = [INDEX_TIP, ...WITNESSES].filter((landmark) => {
      const at: Place = [hand[landmark]![0], hand[landmark]![1]];
      return flow(this.after!, this.lastRead!, at, at).likeness > SAME;
    });
    return seen.length > WITNESSES.length / 2;
  }

  /** The hand moved along with its fingertip, or null if that has slipped or left the picture. */
  next(picture: Picture): Carried | null {
    [this.before, this.after] = [this.after, pyramidOf(picture)];
    const from = this.hand && padOf(this.hand);
    const to = from && this.follow(from, picture);
    if (!to) {
      this.take(null);
      return null;
    }
    this.step = [to[0] - from[0], to[1] - from[1]];
    this.stillFor = Math.hypot(...this.step) > STILL.pixels ? 0 : this.stillFor + 1;
    const hand = this.hand!.map(([x, y, z]): Vector => [x + this.step[0], y + this.step[1], z]);
    this.hand = hand;
    const [sameFinger, ...others] = this.witnesses.map((before, index) => {
      const [x, y] = hand[WITNESSES[index]!]!;
      if (!isInside([x, y], picture)) return true;
      const at = before && this.follow(before, picture);
      this.witnesses[index] = at;
      return at !== undefined && Math.hypot(at[0] - x, at[1] - y) < BENT * palmLength(hand);
    });
    const samePose = sameFinger! && others.every(Boolean);
    return { hand, sameFinger: sameFinger!, samePose, moving: this.stillFor < STILL.pictures };
  }

  private follow(from: Place, picture: Picture): Place | undefined {
    const guess: Place = [from[0] + this.step[0], from[1] + this.step[1]];
    const { to, likeness } = flow(this.before!, this.after!, from, guess);
    return likeness >= LIKENESS && isInside(to, picture) ? to : undefined;
  }
}

function isInside([x, y]: Place, { width, height }: Picture): boolean {
  return x >= 0 && x < width && y >= 0 && y < height;
}

/** Just behind the fingertip, where a patch holds more finger and less background. */
function padOf(hand: Vector[]): Place {
  const [joint, tip] = [hand[INDEX_TIP - 1]!, hand[INDEX_TIP]!];
  return [(joint[0] + tip[0]) / 2, (joint[1] + tip[1]) / 2];
}
