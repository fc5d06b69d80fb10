import { isSeries } from "../../../sdk/src/core";
import type { Lesson } from "./lesson";

/** How long things stay on show, in milliseconds. */
export const PAUSE = {
  letter: 800,
  item: 1200,
  offer: 3000,
  tip: 8000,
  correction: 2400,
  memorise: 5000,
};
/** A tap this soon after the summary appears was meant for the screen before it. */
export const LATE_TAP_MS = 1500;

/** How long a right answer stays: the more there is to read or to choose, the longer. */
export function praisePause({ run, issue, offersNeater, autoAdvance }: Lesson): number {
  if (issue) return autoAdvance ? PAUSE.correction : PAUSE.tip;
  if (offersNeater || run.stars === 0) return autoAdvance ? PAUSE.correction : PAUSE.offer;
  if (run.isItemOpen) return PAUSE.letter;
  return isSeries(run.turn!.kind) ? PAUSE.correction : PAUSE.item;
}
