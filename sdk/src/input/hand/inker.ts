/** Decides, by time and never by frame counts, which touches are strokes and which are one stroke. */
import { distance } from "../../core/ink/geometry";
import type { Point, Stroke } from "../../core/ink/ink";
import { AIM_MS } from "./drag";
import { alignment, DOT_SIZE, isDot, type Sample, speed } from "./samples";
import { strokeOf, type Touch, trueSamples } from "./touch";

/** The whole stroke so far: trimming and smoothing rewrite its earlier points. */
export interface StrokeUpdate {
  points: Stroke;
  done: boolean;
}

/** `unsure` is a lost hand, or a pose that means neither. */
export type Contact = "down" | "up" | "unsure";

/** A pose held for less is a misreading. Lower keeps briefer dots, and more false ones. */
const MEANT_MS = 75;
/** A fist that opens shows one finger for a moment: never clearly, and with its tip in flight. */
const PASSING = { ms: 170, margin: 0.15, speed: 0.35 };
/** A stroke survives the loss of the hand for this long, and a single lifted frame for this long. */
const BRIDGE_MS = 350;
const LIFT_MS = 170;
/** When frames suddenly stop for this long, nothing is known of the way between two points. */
const STALL_MS = 1000;
/** Pace and direction are measured over this long, since a camera may repeat its pictures. */
const PACE_MS = 60;
/** A finger left raised makes a new stroke this often, which bounds the work per frame. */
const LONGEST_STROKE_MS = 20_000;

function isMeant({ start, end, before, samples, margins }: Touch): boolean {
  const passing =
    speed(before, samples[0]) > PASSING.speed && Math.max(...margins) < PASSING.margin;
  return end - start >= (passing ? PASSING.ms : MEANT_MS);
}

/** The first sample that is `PACE_MS` from the path's start, or its last. */
function onward(path: Sample[]): Sample {
  return path.find(([, , time]) => Math.abs(time - path[0]![2]) >= PACE_MS) ?? path.at(-1)!;
}

/** Whether `next` carries on the same stroke after a gap, of which `liftedMs` showed the pen up. */
function continues(earlier: Touch, next: Touch, liftedMs: number): boolean {
  const [left, right] = [trueSamples(earlier), trueSamples(next)];
  const [from, to] = [left.at(-1)!, right[0]!];
  const gapMs = next.start - earlier.end;
  const lifted = liftedMs >= MEANT_MS;
  if (distance(from, to) <= DOT_SIZE * 0.7) return !lifted;
  if (isDot(left) && isDot(right)) return false;
  const [behind, ahead] = [onward(left.toReversed()), onward(right)];
  const pace = Math.max(speed(behind, from), speed(to, ahead));
  if (speed(from, to) > 1.6 * pace + 0.05) return false;
  if (isDot(left) || isDot(right))
    return gapMs < MEANT_MS || !isMeant(isDot(left) ? earlier : next);
  const straight = Math.min(alignment(behind, from, from, to), alignment(from, to, to, ahead));
  return !lifted || straight > 0.6;
}

export class Inker {
  /** The touch in progress. */
  private touch: Touch | undefined;
  /** The touch before it, kept open while it may yet be continued. */
  private open: Touch | undefined;
  private previous: { time: number; sinceLast: number; tip?: Sample; contact: Contact } | undefined;
  /** The fingertip's latest samples with the pen up, and where the last stroke ended. */
  private hovering: Sample[] = [];
  private lastInk: Point | undefined;
  private liftedMs = 0;
  private shown = false;

  /** An `exact` contact, such as a key's, never flickers. */
  constructor(
    private readonly emit: (update: StrokeUpdate) => void,
    private readonly exact = false,
  ) {}

  /** Whether a stroke is being written, or may yet be continued. */
  get busy(): boolean {
    return Boolean(this.touch ?? this.open);
  }

  update(time: number, contact: Contact, tip?: Sample, margin = 0): void {
    const sinceLast = time - (this.previous?.time ?? time);
    const half = Math.min(sinceLast, BRIDGE_MS) / 2;
    const stalled = sinceLast > Math.max(STALL_MS, 3 * (this.previous?.sinceLast ?? 0));
    if (this.previous?.contact === "up") this.liftedMs += half;
    if (this.touch && (contact !== "down" || stalled)) {
      this.lift(time - sinceLast + half, contact === "down" ? undefined : tip);
      if (stalled) this.finishOpen();
    }
    if (contact === "up") this.liftedMs += half;
    if (contact === "down") {
      const before = stalled ? undefined : this.previous?.tip;
      const ways = { before, approach: this.takeApproach(), departure: [] };
      this.touch ??= { samples: [], margins: [], ...ways, start: time - half, end: time };
      this.press(this.touch, tip!, margin);
    } else {
      if (tip && !this.exact) this.hover(tip);
      const lifted = this.exact ? this.liftedMs > 0 : this.liftedMs > LIFT_MS;
      if (this.open && (lifted || time - this.open.end > BRIDGE_MS)) this.finishOpen();
    }
    this.previous = { time, sinceLast, tip, contact };
  }

  /** Ends the stroke in progress where it is. */
  finish(): void {
    if (this.touch) this.lift(this.touch.end);
    this.finishOpen();
  }

  private hover(tip: Sample): void {
    this.hovering = [...this.hovering.filter(([, , time]) => tip[2] - time < AIM_MS), tip];
    this.open?.departure.push(tip);
  }

  /** A fingertip that lingers where it last wrote is not aiming there. */
  private takeApproach(): Sample[] {
    const { lastInk } = this;
    return this.hovering.splice(0).filter((tip) => !lastInk || distance(lastInk, tip) > DOT_SIZE);
  }

  private press(touch: Touch, tip: Sample, margin: number): void {
    touch.samples.push(tip);
    touch.margins.push(margin);
    touch.end = tip[2];
    // Until it moves, a touch may be a dot, which must not be joined to the stroke before it.
    const undecided = touch.end - touch.start < BRIDGE_MS && isDot(trueSamples(touch));
    if (this.open && !undecided) this.settleOpen(touch);
    if (touch.end - touch.start > LONGEST_STROKE_MS) this.finish();
    else if (!this.open && (this.exact || isMeant(touch))) {
      this.shown = true;
      this.emit({ points: strokeOf(touch), done: false });
    }
  }

  private lift(end: number, after?: Sample): void {
    const touch = Object.assign(this.touch!, { end, after });
    this.settleOpen(touch);
    this.open = touch;
    this.touch = undefined;
    this.liftedMs = 0;
  }

  /** Makes the open touch the beginning of `touch`, or else a stroke of its own. */
  private settleOpen(touch: Touch): void {
    const { open } = this;
    if (open && continues(open, touch, this.liftedMs)) {
      touch.samples.unshift(...open.samples);
      touch.margins.unshift(...open.margins);
      Object.assign(touch, { before: open.before, approach: open.approach, start: open.start });
      this.open = undefined;
    }
    this.finishOpen();
  }

  private finishOpen(): void {
    if (!this.open) return;
    if (this.shown || this.exact || isMeant(this.open)) {
      const points = strokeOf(this.open);
      this.lastInk = points.at(-1);
      this.emit({ points, done: true });
    }
    this.open = undefined;
    this.shown = false;
  }
}
