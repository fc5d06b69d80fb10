/** Decides, by time and never by frame counts, which touches are strokes and which are one stroke. */
import { distance } from "../../core/ink/geometry";
import type { Stroke } from "../../core/ink/ink";
import { DOT_SIZE, isDot, type Sample, speed, strokeOf, type Touch, trueSamples } from "./touch";

/** The whole stroke so far: trimming and smoothing rewrite its earlier points. */
export interface StrokeUpdate {
  points: Stroke;
  done: boolean;
}

/** `unsure` is a lost hand, or a pose that means neither. */
export type Contact = "down" | "up" | "unsure";

/** A pose held for less is a misreading. Lower keeps briefer dots, and more false ones. */
const MEANT_MS = 75;
/** A stroke survives the loss of the hand for this long, and a single lifted frame for this long. */
const BRIDGE_MS = 350;
const LIFT_MS = 170;
/** When frames suddenly stop for this long, nothing is known of the way between two points. */
const STALL_MS = 1000;
/** A finger left raised makes a new stroke this often, which bounds the work per frame. */
const LONGEST_STROKE_MS = 20_000;

function isMeant({ start, end }: Touch): boolean {
  return end - start >= MEANT_MS;
}

function alignment(a: Sample, b: Sample, c: Sample, d: Sample): number {
  const product = (b[0] - a[0]) * (d[0] - c[0]) + (b[1] - a[1]) * (d[1] - c[1]);
  return product / (distance(a, b) * distance(c, d) || 1);
}

/** Whether `next` carries on the same stroke after a gap, of which `liftedMs` showed the pen up. */
function continues(earlier: Touch, next: Touch, liftedMs: number): boolean {
  const [left, right] = [trueSamples(earlier), trueSamples(next)];
  const [from, to] = [left.at(-1)!, right[0]!];
  const gapMs = next.start - earlier.end;
  const lifted = liftedMs >= MEANT_MS;
  if (distance(from, to) <= DOT_SIZE * 0.7) return !lifted;
  if (isDot(left) && isDot(right)) return false;
  const pace = Math.max(speed(left.at(-2), from), speed(to, right[1]));
  if (speed(from, to) > 1.6 * pace + 0.05) return false;
  if (isDot(left) || isDot(right))
    return gapMs < MEANT_MS || !isMeant(isDot(left) ? earlier : next);
  const straight = Math.min(
    alignment(left.at(-2)!, from, from, to),
    alignment(from, to, to, right[1]!),
  );
  return !lifted || straight > 0.6;
}

export class Inker {
  /** The touch in progress. */
  private touch: Touch | undefined;
  /** The touch before it, kept open while it may yet be continued. */
  private open: Touch | undefined;
  private previous: { time: number; sinceLast: number; tip?: Sample; contact: Contact } | undefined;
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
      this.touch ??= { samples: [], margins: [], before, start: time - half, end: time };
      this.press(this.touch, tip!, margin);
    } else if (this.open) {
      const lifted = this.exact ? this.liftedMs > 0 : this.liftedMs > LIFT_MS;
      if (lifted || time - this.open.end > BRIDGE_MS) this.finishOpen();
    }
    this.previous = { time, sinceLast, tip, contact };
  }

  /** Ends the stroke in progress where it is. */
  finish(): void {
    if (this.touch) this.lift(this.touch.end);
    this.finishOpen();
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
      Object.assign(touch, { before: open.before, start: open.start });
      this.open = undefined;
    }
    this.finishOpen();
  }

  private finishOpen(): void {
    if (!this.open) return;
    if (this.shown || this.exact || isMeant(this.open)) {
      this.emit({ points: strokeOf(this.open), done: true });
    }
    this.open = undefined;
    this.shown = false;
  }
}
