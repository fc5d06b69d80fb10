/** The air pen's state machine: sightings and their times in; strokes, a cursor and hints out. */
import { distance } from "../../core/ink/geometry";
import type { Point } from "../../core/ink/ink";
import { CloseUp } from "./close-up";
import { type Contact, Inker, type StrokeUpdate } from "./inker";
import { INDEX_TIP, type Sighting, THUMB_TIP, type Vector, WRIST } from "./landmarks";
import { handLength, oneFingerMargin, type Pose, palmLength, pinchMargin, poseOf } from "./pose";
import { RestSwitch } from "./rest-switch";
import { type Sample, speed } from "./samples";
import { contains, inWritingArea, type Size, viewOf } from "./view";

export type PenKind = "fingers" | "pinch" | "key" | "rest";
export type Hint = "no-hand" | "edge" | "near" | "dark";

export interface Cursor {
  at: Point;
  state: "writing" | "moving" | "open";
  /** How much of the hold that hands in has passed, from 0 to 1. */
  handIn: number;
  /** How much has passed of the rest that puts the `rest` pen down or lifts it, from 0 to 1. */
  rest: number;
  inWritingArea: boolean;
}

/** What one frame brought. Positions are in view units. */
export interface PenFrame {
  cursor: Cursor | null;
  strokes: StrokeUpdate[];
  submit: boolean;
  hint: Hint | null;
}

/** What the pen needs to know of its surroundings. */
export interface PenContext {
  hasInk: boolean;
  /** No ink and no handing in; the cursor still moves. */
  paused: boolean;
  keyHeld: boolean;
}

/**
 * Once down, the pen stays down until its pose's margin falls this far below 0. Fingers hidden
 * behind the hand are read as half raised, down to -0.07; two raised fingers are below -0.12.
 */
const HYSTERESIS = 0.08;
const HAND_IN_MS = 500;
/** After handing in, the hand must do something else for this long before it can again. */
const REARM_MS = 250;
/** A cursor outlives its hand by this long, so that a lost frame does not make it blink. */
const CURSOR_MS = 300;
/** In units per ms: a hand rising faster from below the picture is arriving, not writing. */
const ARRIVING_SPEED = 0.15;
/** After pressing a button, a finger that stays raised writes again once it rests like this. */
const REST = { ms: 500, size: 12 };
const HINT_AFTER_MS = { "no-hand": 1500, dark: 1500, near: 1000, edge: 500 };
const DARK = 0.15;
/** The share of the picture that counts as its edge. */
const EDGE = 0.03;
/** As a share of the picture's height: a longer hand leaves too little room to write. */
const TOO_NEAR = 0.85;

function hintFor({ hand, width, height, brightness }: Sighting): Hint | null {
  if (!hand) return brightness < DARK ? "dark" : "no-hand";
  if (handLength(hand) > TOO_NEAR * height) return "near";
  const [x, y] = [width * EDGE, height * EDGE];
  const inside = { left: x, top: y, right: width - x, bottom: height - y };
  const outside = hand.filter((landmark) => !contains(inside, landmark));
  // The wrist and thumb often leave the picture while the fingers are well tracked.
  return outside.length > 7 || outside.includes(hand[INDEX_TIP]!) ? "edge" : null;
}

function scaled([x, y, time]: Point, factor: number): Sample {
  return [x * factor, y * factor, time!];
}

export class Pen {
  /** The part of the view that the pen's positions fill. */
  readonly closeUp = new CloseUp();
  private readonly inker: Inker;
  private readonly rests: RestSwitch | undefined;
  private strokes: StrokeUpdate[] = [];
  private time = -Infinity;
  private tip: Sample | undefined;
  private cursor: Cursor | null = null;
  private down = false;
  private arriving = false;
  private heldOff: { restingAt?: Sample } | undefined;
  private openMs = 0;
  private armingMs = REARM_MS;
  private trouble: { hint: Hint | null; since: number } = { hint: null, since: 0 };

  constructor(private readonly kind: PenKind = "fingers") {
    const exact = kind === "key" || kind === "rest";
    this.inker = new Inker(({ points, done }) => {
      this.strokes.push({ points: points.map((point) => scaled(point, this.closeUp.grain)), done });
    }, exact);
    this.rests = kind === "rest" ? new RestSwitch() : undefined;
  }

  /** `time` is when the frame was captured, in ms. */
  update(time: number, sighting: Sighting, context: PenContext): PenFrame {
    const { hand } = sighting;
    const view = viewOf(sighting);
    // A stall counts for little: nothing is known of what the hand did meanwhile.
    const elapsed = Math.max(0, Math.min(time - this.time, HAND_IN_MS / 2));
    if (context.paused) this.rests?.reset();
    const seen = hand ? this.tipOf(hand, sighting, time, context.hasInk) : undefined;
    // Dots, rests and hooks are measured against the hand's own size.
    const { grain } = this.closeUp;
    const fine = seen && scaled(seen, 1 / grain);
    const nib = fine && (this.rests?.update(fine, inWritingArea(view, seen)) ?? fine);
    const tip = nib && scaled(nib, grain);
    // To the pen that needs no poses, no pose means anything.
    const pose = hand && (this.rests ? "other" : poseOf(hand));
    const margin = hand ? this.marginOf(hand, context.keyHeld) : -1;
    if (hand) this.down = margin > (this.down ? -HYSTERESIS : 0);
    if (tip) this.noteApproach(tip, hand![WRIST]![1] > sighting.height, view);

    const refused = context.paused || this.arriving || this.heldOff !== undefined;
    this.inker.update(time, refused ? "up" : this.contactOf(pose), nib, margin);
    const written = context.hasInk || this.strokes.length > 0;
    const submit = pose !== null && this.holdOpen(pose, elapsed, written && !context.paused);
    if (submit) this.inker.finish();

    if (tip) this.moveCursor(tip, view, this.down && !refused, pose === "open");
    else if (time - (this.tip?.[2] ?? time) > CURSOR_MS) this.loseHand();
    this.time = time;
    const hint = this.hintAt(time, sighting);
    return { cursor: this.cursor, strokes: this.strokes.splice(0), submit, hint };
  }

  /** Ends the stroke in progress, and keeps the pen up until the learner means to write again. */
  lift(): StrokeUpdate[] {
    this.inker.finish();
    this.rests?.reset();
    if (this.down) this.heldOff = {};
    return this.strokes.splice(0);
  }

  private tipOf(hand: Vector[], picture: Size, time: number, hasInk: boolean): Sample {
    const view = viewOf(picture);
    // Between two pinching tips lies a point that hardly moves as they close.
    const [a, b] = [hand[INDEX_TIP]!, hand[this.kind === "pinch" ? THUMB_TIP : INDEX_TIP]!];
    const scale = view.width / picture.width;
    const [x, y] = [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
    const tip: Sample = [view.width - x * scale, y * scale, time];
    if (!this.inker.busy) {
      const edges = { left: 0, top: 0, right: picture.width, bottom: picture.height };
      const [palm, length] = [palmLength(hand) * scale, handLength(hand) * scale];
      const size = { palm, length, whole: contains(edges, hand[WRIST]!) };
      if (!hasInk) this.closeUp.fit(tip, size, view, !this.tip);
      this.closeUp.keepInSight(tip, view);
    }
    return this.closeUp.enlarge(tip, view);
  }

  private marginOf(hand: Vector[], keyHeld: boolean): number {
    if (this.rests) return this.rests.down ? 1 : -1;
    if (this.kind === "key") return keyHeld ? 1 : -1;
    return this.kind === "pinch" ? pinchMargin(hand) : oneFingerMargin(hand);
  }

  private contactOf(pose: Pose | null): Contact {
    if (pose && this.down) return "down";
    return !pose || (pose === "other" && this.kind === "fingers") ? "unsure" : "up";
  }

  /** Keeps the way in, from below the picture or back from a button, from being inked. */
  private noteApproach(tip: Sample, wristBelow: boolean, view: Size): void {
    const last = this.tip;
    if (!last) this.arriving = wristBelow && this.kind === "fingers";
    else this.arriving &&= (last[1] - tip[1]) / (tip[2] - last[2]) > ARRIVING_SPEED;

    if (!this.heldOff) return;
    const { restingAt } = this.heldOff;
    const resting = restingAt && distance(restingAt, tip) < REST.size && inWritingArea(view, tip);
    if (!resting) this.heldOff.restingAt = tip;
    if (!this.down || (resting && tip[2] - restingAt[2] > REST.ms)) this.heldOff = undefined;
  }

  /** True in the one frame that completes the hold. */
  private holdOpen(pose: Pose, elapsed: number, allowed: boolean): boolean {
    if (pose !== "open" || this.down) {
      this.openMs = Math.max(0, this.openMs - elapsed);
      // Where an open hand is just how this learner lets go, it must not hand in.
      const lettingGoOpens = this.down && (this.kind === "pinch" || pose === "open");
      this.armingMs = lettingGoOpens ? 0 : this.armingMs + elapsed;
      return false;
    }
    if (this.armingMs < REARM_MS) this.armingMs = 0;
    this.openMs = allowed && this.armingMs > 0 ? this.openMs + elapsed : 0;
    if (this.openMs < HAND_IN_MS) return false;
    this.openMs = this.armingMs = 0;
    return true;
  }

  private moveCursor(tip: Sample, view: Size, writing: boolean, open: boolean): void {
    const last = this.tip ?? tip;
    const from = this.cursor?.at ?? tip;
    // Steady at rest, and without lag once the fingertip is a few units away.
    const lagMs = 120 / (1 + (distance(from, tip) / 3) ** 2);
    const jumped = speed(last, tip) > 2.5 && distance(from, last) < distance(last, tip) / 4;
    const share = jumped ? 0 : 1 - Math.exp((last[2] - tip[2]) / lagMs);
    const at: Point = [from[0] + (tip[0] - from[0]) * share, from[1] + (tip[1] - from[1]) * share];
    this.tip = tip;
    this.cursor = {
      at,
      state: writing ? "writing" : open ? "open" : "moving",
      handIn: this.openMs / HAND_IN_MS,
      rest: this.rests?.progress ?? 0,
      inWritingArea: inWritingArea(view, at),
    };
  }

  private loseHand(): void {
    this.tip = undefined;
    this.cursor = null;
    this.down = false;
    this.openMs = 0;
    this.rests?.reset();
  }

  private hintAt(time: number, sighting: Sighting): Hint | null {
    const hint = hintFor(sighting);
    if (hint !== this.trouble.hint) this.trouble = { hint, since: time };
    return hint && time - this.trouble.since >= HINT_AFTER_MS[hint] ? hint : null;
  }
}
