import type { Stroke } from "../../../../sdk/src/core";

/** In milliseconds. The first two stand in where the ink has no times. */
const STEP = 12;
const PEN_LIFT = 250;
const LONGEST_PAUSE = 500;
const LONGEST_REPLAY = 8000;

/** When each point appears in a replay: at the writer's pace, less the long pauses. */
export function timesOf(strokes: Stroke[]): number[][] {
  let clock = 0;
  let previous: number | undefined;
  const times = strokes.map((stroke) =>
    stroke.map(([, , time], index) => {
      const usual = index === 0 ? PEN_LIFT : STEP;
      const gap = time == null || previous == null || time < previous ? usual : time - previous;
      previous = time;
      clock += Math.min(gap, LONGEST_PAUSE);
      return clock;
    }),
  );
  const hurry = Math.min(1, LONGEST_REPLAY / clock);
  return times.map((stroke) => stroke.map((time) => time * hurry));
}

export function writtenBy(strokes: Stroke[], times: number[][], now: number): Stroke[] {
  return strokes.map((stroke, index) => stroke.filter((_, at) => times[index]![at]! <= now));
}
