import type { Stroke } from "../ink/ink";

const MOST_POINTS = 24;

/** A place with points few and short enough to store with every attempt. */
export function rounded(stroke: Stroke): Stroke {
  const step = Math.ceil(stroke.length / MOST_POINTS);
  return stroke
    .filter((_, at) => at % step === 0 || at === stroke.length - 1)
    .map(([x, y]) => [Number(x.toPrecision(5)), Number(y.toPrecision(5))]);
}
