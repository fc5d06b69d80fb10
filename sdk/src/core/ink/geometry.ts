import type { Point, Stroke } from "./ink";

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
  width: number;
  height: number;
}

/** The bounding box of strokes that hold at least one point. */
export function boxOf(strokes: readonly Stroke[]): Box {
  let left = Infinity;
  let top = Infinity;
  let right = -Infinity;
  let bottom = -Infinity;
  for (const stroke of strokes) {
    for (const point of stroke) {
      left = Math.min(left, point[0]);
      right = Math.max(right, point[0]);
      top = Math.min(top, point[1]);
      bottom = Math.max(bottom, point[1]);
    }
  }
  return { left, top, right, bottom, width: right - left, height: bottom - top };
}

export function longerSide(box: Box): number {
  return Math.max(box.width, box.height);
}

export function centreOf(box: Box): Point {
  return [(box.left + box.right) / 2, (box.top + box.bottom) / 2];
}

export function distance(from: Point, to: Point): number {
  const across = to[0] - from[0];
  const down = to[1] - from[1];
  return Math.sqrt(across * across + down * down);
}

export function pathLength(stroke: Stroke): number {
  let length = 0;
  for (let index = 1; index < stroke.length; index++) {
    length += distance(stroke[index - 1]!, stroke[index]!);
  }
  return length;
}

/** `count` points (at least two) evenly spaced along the stroke, ends included. */
export function resample(stroke: Stroke, count: number): Stroke {
  const spacing = pathLength(stroke) / (count - 1);
  const points: Stroke = [];
  let walked = 0;
  for (let index = 1; index < stroke.length && spacing > 0; index++) {
    const from = stroke[index - 1]!;
    const to = stroke[index]!;
    const length = distance(from, to);
    while (points.length < count - 1 && points.length * spacing < walked + length) {
      const share = (points.length * spacing - walked) / length;
      points.push([from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])]);
    }
    walked += length;
  }
  const [lastX, lastY] = stroke.at(-1)!;
  while (points.length < count) points.push([lastX, lastY]);
  return points;
}

/** Points along the stroke about `spacing` apart, ends included. A dot stays one point. */
export function respace(stroke: Stroke, spacing: number): Stroke {
  const length = pathLength(stroke);
  return length > 0 ? resample(stroke, Math.ceil(length / spacing) + 1) : [stroke[0]!];
}

/** The least distance between a point of one list and a point of the other. */
export function gapBetween(first: readonly Point[], second: readonly Point[]): number {
  let least = Infinity;
  for (const from of first) {
    for (const to of second) {
      const squared = (to[0] - from[0]) ** 2 + (to[1] - from[1]) ** 2;
      if (squared < least) least = squared;
    }
  }
  return Math.sqrt(least);
}

/** The least distance from an end of one stroke to an end of the other. */
export function seamBetween(first: Stroke, second: Stroke): number {
  return gapBetween([first[0]!, first.at(-1)!], [second[0]!, second.at(-1)!]);
}

/** About the longest chord, and how far the points spread across it, as a share of its length. */
export function chordOf(points: readonly Point[]): { from: Point; to: Point; thickness: number } {
  const from = leastBy(points, (point) => -distance(point, points[0]!));
  const to = leastBy(points, (point) => -distance(point, from));
  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  const offsets = points.map(([x, y]) => (x - from[0]) * down - (y - from[1]) * across);
  const thickness = (Math.max(...offsets) - Math.min(...offsets)) / (distance(from, to) ** 2 || 1);
  return { from, to, thickness };
}

/** 0 at `from` and 1 at `to`, and no further either way. */
export function ramp(value: number, from: number, to: number): number {
  return Math.max(0, Math.min(1, (value - from) / (to - from)));
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The first of the items that measures least. */
export function leastBy<Item>(items: readonly Item[], measure: (item: Item) => number): Item {
  const measures = items.map(measure);
  return items[Math.max(0, measures.indexOf(Math.min(...measures)))]!;
}
