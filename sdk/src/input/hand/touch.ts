/** Turns the fingertip's samples during one touch into a clean stroke. Lengths are view units. */
import { distance } from "../../core/ink/geometry";
import type { Stroke } from "../../core/ink/ink";
import { dotOf, hookLength } from "./drag";
import { median, type Sample, speed, speedsOf } from "./samples";

/** An unbroken run of frames with the pen down. */
export interface Touch {
  samples: Sample[];
  /** For each sample, how clearly the pose held the pen down. */
  margins: number[];
  /** Where the fingertip was in the frames on either side, if it was seen. */
  before?: Sample;
  after?: Sample;
  /** Its way there and away with the pen up, as far as a change of pose may have dragged it. */
  approach: Sample[];
  departure: Sample[];
  /** The pen went down, and came up, halfway between two frames. */
  start: number;
  end: number;
}

/** A fingertip that leaves its path by this much for one frame, this fast, was misread. */
const JUMP = { size: 18, speed: 0.45, timesUsualSpeed: 2.5 };
/** A pose changes within this time; its margin is then this far below the touch's usual one. */
const HOOK = { ms: 220, marginDrop: 0.08 };
const SMOOTHING_MS = 28;
const POINT_SPACING = 5;

function isJump(
  previous: Sample | undefined,
  sample: Sample,
  next: Sample | undefined,
  fast: number,
): boolean {
  // With one neighbour only, a jump is harder to tell from a quick start.
  if (!previous || !next) return speed(previous ?? next, sample) > 2 * fast;
  const detour = distance(previous, sample) + distance(sample, next) - distance(previous, next);
  const pace = (detour + distance(previous, next)) / (next[2] - previous[2]);
  return detour / 2 > JUMP.size && pace > fast && speed(previous, next) < pace / 2;
}

function withoutJumps({ samples, before, after }: Touch): Sample[] {
  const path = [...samples, after];
  const speeds = speedsOf(samples);
  const usual = speeds.length > 4 ? median(speeds) : 0;
  const fast = Math.max(JUMP.speed, usual * JUMP.timesUsualSpeed);
  let previous = before;
  return samples.filter((sample, index) => {
    // The next frame may be misread as well.
    const onward = [path[index + 1], path[index + 2] ?? path[index + 1]];
    const jump = onward.some((next) => isJump(previous, sample, next, fast));
    const blameless = previous && speed(previous, sample) < fast * 0.7;
    if (jump && !blameless) return false;
    previous = sample;
    return true;
  });
}

/** The samples without one-frame jumps, or the hooks that a changing pose drags at either end. */
export function trueSamples(touch: Touch): Sample[] {
  const { samples, margins, start, end } = touch;
  const settled = median(margins) - HOOK.marginDrop;
  const first = samples[margins.findIndex((margin) => margin >= settled)]!;
  const last = samples[margins.findLastIndex((margin) => margin >= settled)]!;
  const [from, to] = [Math.min(first[2], start + HOOK.ms), Math.max(last[2], end - HOOK.ms)];
  const kept = withoutJumps(touch).filter(([, , time]) => time >= from && time <= to);
  return kept.length > 0 ? kept : [first];
}

/**
 * A stroke begins and ends between frames. This carries an end on towards where the fingertip was
 * next seen, but only in the stroke's own direction, so that no travel is inked.
 */
function carryOn(inner: Sample, end: Sample, outer: Sample | undefined): Sample[] {
  const step = distance(inner, end);
  if (!outer || step === 0) return [];
  const [x, y] = [(end[0] - inner[0]) / step, (end[1] - inner[1]) / step];
  const ahead = (outer[0] - end[0]) * x + (outer[1] - end[1]) * y;
  const ms = (outer[2] - end[2]) / 2;
  const length = Math.min(ahead, speed(inner, end) * Math.abs(ms));
  return length > POINT_SPACING ? [[end[0] + x * length, end[1] + y * length, end[2] + ms]] : [];
}

/** Fits a line through each sample's neighbours in time. It looks both ways, so it has no lag. */
function smooth(samples: Sample[]): Sample[] {
  let first = 0;
  return samples.map(([, , time]) => {
    while (samples[first]![2] < time - 3 * SMOOTHING_MS) first++;
    let [sum, sumT, sumTT, sumX, sumY, sumTX, sumTY] = [0, 0, 1e-6, 0, 0, 0, 0];
    for (let index = first; index < samples.length; index++) {
      const [x, y, at] = samples[index]!;
      const t = (at - time) / SMOOTHING_MS;
      if (t > 3) break;
      const weight = Math.exp((-t * t) / 2);
      sum += weight;
      sumT += weight * t;
      sumTT += weight * t * t;
      sumX += weight * x;
      sumY += weight * y;
      sumTX += weight * t * x;
      sumTY += weight * t * y;
    }
    const scale = sum * sumTT - sumT * sumT;
    return [(sumX * sumTT - sumTX * sumT) / scale, (sumY * sumTT - sumTY * sumT) / scale, time];
  });
}

/** Evenly dense points on a curve through the samples, however few frames caught them. */
function curveThrough(all: Sample[]): Stroke {
  const samples: Sample[] = [];
  for (const sample of all) {
    if (samples.length === 0 || distance(samples.at(-1)!, sample) > 1.5) samples.push(sample);
  }
  const points: Stroke = [samples[0]!];
  for (let index = 1; index < samples.length; index++) {
    const [from, to] = [samples[index - 1]!, samples[index]!];
    const [earlier, later] = [samples[index - 2] ?? from, samples[index + 1] ?? to];
    const length = distance(from, to);
    // Catmull-Rom tangents, scaled by length so that uneven steps do not overshoot.
    const leaving = length / (length + distance(earlier, from));
    const arriving = length / (length + distance(to, later));
    const steps = Math.ceil(length / POINT_SPACING);
    for (let step = 1; step <= steps; step++) {
      const u = step / steps;
      const along = (axis: 0 | 1) =>
        from[axis] +
        (to[axis] - from[axis]) * u * u * (3 - 2 * u) +
        (to[axis] - earlier[axis]) * leaving * u * (1 - u) ** 2 -
        (later[axis] - from[axis]) * arriving * u * u * (1 - u);
      points.push([along(0), along(1), from[2] + (to[2] - from[2]) * u]);
    }
  }
  return points;
}

export function strokeOf(touch: Touch): Stroke {
  const whole = trueSamples(touch);
  const dot = dotOf(whole, touch.approach);
  if (dot) return [dot];
  const around = [...touch.approach, ...touch.samples, ...touch.departure];
  const earlier = around.filter(([, , time]) => time < whole[0]![2]);
  const later = around.filter(([, , time]) => time > whole.at(-1)![2]);
  const end = whole.length - hookLength(whole.toReversed(), later);
  const unhooked = whole.slice(hookLength(whole, earlier), end);
  const samples = unhooked.length > 1 ? unhooked : whole;
  const before = samples[0] === touch.samples[0] ? touch.before : undefined;
  const after = samples.at(-1) === touch.samples.at(-1) ? touch.after : undefined;
  const even = smooth(samples);
  return curveThrough([
    ...carryOn(even[1]!, even[0]!, before),
    ...even,
    ...carryOn(even.at(-2)!, even.at(-1)!, after),
  ]);
}
