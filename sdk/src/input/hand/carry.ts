/** Carries a hand that the network has read through the next pictures, for a fraction of its cost. */
import { flow, likeness, type Place, type Pyramid } from "./flow";
import { INDEX_TIP, KNUCKLES, MIDDLE_TIP, THUMB_TIP, type Vector } from "./landmarks";
import { palmLength } from "./pose";

export interface Carried {
  hand: Vector[];
  /** The index finger has not bent since it was read. */
  sameFinger: boolean;
  /** `slight` is one patch astray on a finger that makes the poses, and `plain` is both. */
  change: (typeof CHANGES)[number];
  /** A patch that has slipped on to the room behind stays where it is. */
  moving: boolean;
  /** Faster than a hand that is making a dot or ending a stroke. */
  travelling: boolean;
}

/** A small square of the picture, followed from where it was when the hand was read. */
interface Patch {
  read: Place;
  at: Place;
  slipped: boolean;
}

/** What moves against the index fingertip when a pen is put down or lifted, in pairs. */
const FINGERS = [
  [INDEX_TIP, INDEX_TIP - 2],
  [MIDDLE_TIP, MIDDLE_TIP - 2],
  [THUMB_TIP, THUMB_TIP - 1],
];
const CHANGES = ["none", "slight", "plain"] as const;
const FOLLOWED = [...FINGERS.flat(), ...KNUCKLES];
/** A patch less like its last self than this has slipped off the hand. */
const LIKENESS = 0.7;
/** A patch less like the one that was read has changed, too slowly for any one step to show it. */
const RECOGNISABLE = 0.5;
/** Patches this alike show the same thing, and not just a similar edge. */
const SAME = 0.85;
/** In palm lengths: a landmark that has moved this far against the fingertip has bent. */
const BENT = 0.12;
/** In palm lengths a picture. */
const TRAVEL = 0.03;
/** Two steps are alike if they differ by no more than these pixels and this share of their length. */
const ALIKE = { pixels: 2, share: 0.3 };
/** So many patches that step alike carry the hand when the fingertip's own has slipped. */
const QUORUM = 4;
/** A camera short of light repeats its pictures, so one step of nothing is not yet a standstill. */
const STILL = { pixels: 0.5, pictures: 3 };

export class Carrier {
  private before: Pyramid | undefined;
  private after: Pyramid | undefined;
  private lastRead: Pyramid | undefined;
  private hand: Vector[] | null = null;
  private patches: Patch[] = [];
  private stillFor = 0;
  /** The last step that was not a repeated picture's. */
  private step: Place = [0, 0];

  /** Starts from the hand as it was read in the picture last given to `next`. */
  take(hand: Vector[] | null): void {
    this.hand = hand;
    this.patches = hand ? placesOn(hand).map((at) => ({ read: at, at, slipped: false })) : [];
    if (hand) this.lastRead = this.after;
    else this.step = [0, 0];
  }

  /** Whether a hand in this picture was already about there when the last one was taken. */
  wasThere(hand: Vector[]): boolean {
    const seen = placesOn(hand).filter(
      (at) => flow(this.after!, this.lastRead!, at, at).likeness > SAME,
    );
    return seen.length > FOLLOWED.length / 2;
  }

  /** The hand moved along with its patches, or null if too many have slipped. */
  next(picture: Pyramid): Carried | null {
    [this.before, this.after] = [this.after, picture];
    const steps = this.patches.map(({ at }) => this.stepFrom(at, this.step));
    const step = this.agreedStep(steps);
    if (!step) {
      this.take(null);
      return null;
    }
    this.stillFor = length(step) > STILL.pixels ? 0 : this.stillFor + 1;
    const moving = this.stillFor < STILL.pictures;
    if (this.stillFor === 0 || !moving) this.step = step;
    const hand = this.hand!.map(([x, y, z]): Vector => [x + step[0], y + step[1], z]);
    this.hand = hand;
    const expected = placesOn(hand);
    const astray = this.patches.map((patch, index) => {
      const own = steps[index];
      patch.slipped ||= !own;
      patch.at = plus(patch.at, own ?? step);
      if (!this.isInside(expected[index]!)) return false;
      if (patch.slipped || gap(patch.at, expected[index]!) > BENT * palmLength(hand)) return true;
      return likeness(this.lastRead!, picture, patch.read, patch.at) < RECOGNISABLE;
    });
    const counts = FINGERS.map((_, finger) => +astray[2 * finger]! + +astray[2 * finger + 1]!);
    return {
      hand,
      sameFinger: counts[0] === 0,
      change: CHANGES[Math.max(...counts)]!,
      moving,
      travelling: length(this.step) > TRAVEL * palmLength(hand),
    };
  }

  /** The fingertip's own step, unless it has slipped or has stuck while the hand moves on. */
  private agreedStep(steps: (Place | undefined)[]): Place | undefined {
    const found = steps.filter((step) => step !== undefined);
    const company = (step: Place) => found.filter((other) => areAlike(step, other));
    const [most = []] = found.map(company).sort((a, b) => b.length - a.length);
    const [tip] = steps;
    if (most.length < QUORUM) return tip;
    const mean = most.reduce(plus).map((sum) => sum / most.length) as Place;
    // A finger that swings from the wrist steps unlike the knuckles, but not alone.
    const swings = tip && company(tip).length > 1 && length(tip) > length(mean) / 2;
    if (tip && (swings || areAlike(tip, mean))) return tip;
    const again = this.stepFrom(this.patches[0]!.at, mean);
    steps[0] = again && areAlike(again, mean) ? again : undefined;
    return steps[0] ?? mean;
  }

  private stepFrom(from: Place, guess: Place): Place | undefined {
    if (!this.isInside(from)) return undefined;
    const { to, likeness } = flow(this.before!, this.after!, from, plus(from, guess));
    return likeness >= LIKENESS ? [to[0] - from[0], to[1] - from[1]] : undefined;
  }

  private isInside([x, y]: Place): boolean {
    const { width, height } = this.after![0]!;
    return x >= 0 && x < 2 * width && y >= 0 && y < 2 * height;
  }
}

/** A fingertip's patch lies just behind it, where it holds more finger and less background. */
function placesOn(hand: Vector[]): Place[] {
  return FOLLOWED.map((landmark) => {
    const isTip = FINGERS.some(([tip]) => tip === landmark);
    const [a, b] = [hand[landmark]!, hand[isTip ? landmark - 1 : landmark]!];
    return [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
  });
}

function plus(a: Place, b: Place): Place {
  return [a[0] + b[0], a[1] + b[1]];
}

function length(step: Place): number {
  return Math.hypot(...step);
}

function gap(a: Place, b: Place): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

function areAlike(a: Place, b: Place): boolean {
  return gap(a, b) <= ALIKE.pixels + ALIKE.share * Math.min(length(a), length(b));
}
