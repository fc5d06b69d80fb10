/** The fingertip's place at a moment, in view units and milliseconds, and measures of its path. */
import { boxOf, distance, longerSide } from "../../core/ink/geometry";

export type Sample = [x: number, y: number, time: number];

/** A touch that stays within this is a dot. */
export const DOT_SIZE = 13;

export function isDot(samples: Sample[]): boolean {
  return longerSide(boxOf([samples])) <= DOT_SIZE;
}

/** In units per millisecond. */
export function speed(from: Sample | undefined, to: Sample | undefined): number {
  return from && to ? distance(from, to) / (Math.abs(to[2] - from[2]) || 1) : 0;
}

export function speedsOf(samples: Sample[]): number[] {
  return samples.slice(1).map((sample, index) => speed(samples[index], sample));
}

/** The cosine of the angle between the way from `a` to `b` and the way from `c` to `d`. */
export function alignment(a: Sample, b: Sample, c: Sample, d: Sample): number {
  const product = (b[0] - a[0]) * (d[0] - c[0]) + (b[1] - a[1]) * (d[1] - c[1]);
  return product / (distance(a, b) * distance(c, d) || 1);
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1]!;
}
