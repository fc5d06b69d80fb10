/** A slow change of pose drags the fingertip. This finds what was meant. Lengths are view units. */
import { boxOf, distance, leastBy, longerSide, pathLength, sum } from "../../core/ink/geometry";
import { alignment, DOT_SIZE, median, type Sample, speed, speedsOf } from "./samples";

/** How far a change drags the fingertip, and how long it goes on doing so with the pen down. */
const DRAG = { size: 35, way: 55, ms: 300 };
/** A fingertip that stays within this for this long is resting. */
const REST = { size: 4, ms: 90 };
/** A fingertip that rested this long before the pen went down was aiming. */
export const AIM_MS = 550;
/** A hook leaves its stroke at a corner, where the fingertip is this much slower than usual. */
const CORNER = { cosine: 0.87, slowness: 0.55 };
/** A way there and back is at most this many times as long as it is far; a ring's is π times. */
const THERE_AND_BACK = 2.7;

function lasts(samples: Sample[]): number {
  return samples.at(-1)![2] - samples[0]![2];
}

/** The runs of samples that stay by their first. Each reaches further than the one before. */
function restsIn(samples: Sample[]): Sample[][] {
  const rests: Sample[][] = [];
  let end = 0;
  for (const [start, first] of samples.entries()) {
    const reached = end;
    while (end < samples.length && distance(first, samples[end]!) <= REST.size) end++;
    if (end > reached && samples[end - 1]![2] - first[2] >= REST.ms) {
      rests.push(samples.slice(start, end));
    }
  }
  return rests;
}

/** The length of a path, without the steps of a fingertip that only wavers. */
function travel(path: Sample[]): number {
  const steps = path.slice(1).map((to, index) => [path[index]!, to] as const);
  const brisk = steps.filter((step) => speed(...step) > REST.size / REST.ms);
  return sum(brisk.map((step) => distance(...step)));
}

function middleOf(samples: Sample[], time: number): Sample {
  const middle = (axis: 0 | 1) => median(samples.map((sample) => sample[axis]));
  return [middle(0), middle(1), time];
}

/** Where a touch stood, if it did no more than be dragged there and away. */
function standOf(samples: Sample[]): Sample[] | undefined {
  const size = longerSide(boxOf([samples]));
  if (size <= DOT_SIZE) return samples;
  if (size > 2 * DRAG.size) return undefined;
  const [first, last] = [samples[0]!, samples.at(-1)!];
  const [longest] = restsIn(samples).sort((a, b) => lasts(b) - lasts(a));
  const farthest = leastBy(samples, (sample) => -distance(first, sample));
  const far = distance(first, farthest);
  const returns = distance(first, last) < far / 2 && pathLength(samples) < THERE_AND_BACK * far;
  const stand = longest ?? (returns ? [farthest] : undefined);
  if (!stand || samples.some((sample) => distance(stand[0]!, sample) > DRAG.size)) return undefined;
  // A small ring stays as near, but its way is longer.
  const at = samples.indexOf(stand[0]!);
  const ways = [samples.slice(0, at + 1), samples.slice(at)];
  return ways.every((way) => travel(way) <= DRAG.way) ? stand : undefined;
}

/**
 * The dot that a touch makes, if it is one. It lies where the fingertip last rested on its
 * `approach`, if the pose can have dragged it from there, and else where the touch stood.
 */
export function dotOf(samples: Sample[], approach: Sample[]): Sample | undefined {
  const stand = standOf(samples);
  if (!stand) return undefined;
  const time = samples[0]![2];
  const stood = middleOf(stand, time);
  const rests = restsIn(approach).map((rest) => middleOf(rest, time));
  const aim = rests.at(-1);
  // Halfway through a change the fingertip may turn back, which looks like a brief rest too.
  const cameBack = rests.some((rest) => distance(rest, stood) <= REST.size);
  return aim && !cameBack && distance(aim, stood) <= DRAG.size ? aim : stood;
}

/** How many samples at the start of `path` are a hook. `outside` is the way to that start. */
export function hookLength(path: Sample[], outside: Sample[]): number {
  const start = path[0]!;
  // A fingertip that stood still as the pen went down was not being dragged.
  const beside = outside.filter(([, , time]) => Math.abs(time - start[2]) <= DRAG.ms / 2);
  if (!beside.some((sample) => distance(sample, start) > REST.size / 2)) return 0;
  const slow = CORNER.slowness * median(speedsOf(path));
  const longest = Math.min(DRAG.size, longerSide(boxOf([path])) / 3);
  let hook = 0;
  for (const [index, corner] of path.entries()) {
    const length = distance(start, corner);
    if (Math.abs(corner[2] - start[2]) > DRAG.ms || length > longest) break;
    const onward = path.slice(index).find((next) => distance(corner, next) > DOT_SIZE);
    if (!onward || length <= REST.size) continue;
    const isSlow = speed(path[index - 1], corner) <= slow;
    if (isSlow && alignment(start, corner, corner, onward) < CORNER.cosine) hook = index;
  }
  return hook;
}
