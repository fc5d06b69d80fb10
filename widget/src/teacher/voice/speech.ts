/** Tells from a microphone's loudness when something short has been said. */

export interface Reading {
  /** Seconds since the take began. */
  at: number;
  /** Root mean square, from 0 to 1. */
  level: number;
}

export interface Speech {
  from: number;
  hasEnded: boolean;
}

const SOFTEST = 0.012;
const OVER_THE_ROOM = 3;
/** In seconds. A click is shorter than a syllable, and the stop inside a word than a pause. */
const SYLLABLE = 0.07;
const PAUSE = 0.6;

export function speechIn(readings: Reading[]): Speech | null {
  const levels = readings.map(({ level }) => level).sort((a, b) => a - b);
  const room = levels[Math.floor(levels.length / 4)] ?? 0;
  const loud = Math.max(SOFTEST, room * OVER_THE_ROOM);
  let since: number | undefined;
  let from: number | undefined;
  let until = 0;
  for (const { at, level } of readings) {
    since = level > loud ? (since ?? at) : undefined;
    if (since === undefined) continue;
    if (at - since >= SYLLABLE) from ??= since;
    until = at;
  }
  return from === undefined ? null : { from, hasEnded: readings.at(-1)!.at - until >= PAUSE };
}
