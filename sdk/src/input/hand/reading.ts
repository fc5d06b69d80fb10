/** Weighs what the network has read against the hand that was carried to the same picture. */
import type { Carried } from "./carry";
import { INDEX_TIP, type Vector } from "./landmarks";
import { oneFingerMargin, palmLength, poseOf } from "./pose";

export interface Reading {
  hand: Vector[];
  /** How sure the network is that this is a hand, from 0 to 1. */
  presence: number;
}

/** In palm lengths: a carried fingertip this near to the one then read was well followed. */
const DRIFT = 0.3;
/** A curling fingertip takes its patch along, and does not leap this far from it. */
const LEAP = 0.6;
/** A pose whose margin moves this far is changing; less is enough if the carrier saw it too. */
const CHANGING = { unseen: 0.15, seen: 0.06 };
/** A reading with a lower presence does not overrule a finger that is well followed. */
const SURE = 0.85;
/** Below this it is a guess, which changes no pose unless the fingers were seen to move. */
const GUESS = 0.75;

/** From the carried fingertip to the one that was read, in palm lengths. */
function drift(hand: Vector[], carried: Carried): number {
  const [read, followed] = [hand[INDEX_TIP]!, carried.hand[INDEX_TIP]!];
  return Math.hypot(read[0] - followed[0], read[1] - followed[1]) / palmLength(hand);
}

/** How much more clearly the reading shows one finger. */
function gain(hand: Vector[], carried: Carried): number {
  return oneFingerMargin(hand) - oneFingerMargin(carried.hand);
}

/** A changed pose may be read right only at the second try, so it is never left to the carrier. */
export function agrees({ hand }: Reading, carried: Carried): boolean {
  const changing = carried.change === "none" ? CHANGING.unseen : CHANGING.seen;
  const samePose =
    poseOf(hand) === poseOf(carried.hand) && Math.abs(gain(hand, carried)) < changing;
  return samePose && drift(hand, carried) < DRIFT;
}

/** Whether the carried hand can stand in for one that the network does not see. */
export function isCredible({ sameFinger, moving }: Carried): boolean {
  return sameFinger || moving;
}

/**
 * In poor light, or without the palm, the network may curl a finger that is plainly still there.
 * `before` is the presence of the reading that is being carried.
 */
export function isMisread({ hand, presence }: Reading, carried: Carried, before: number): boolean {
  const isGuess = carried.change === "none" && presence < Math.min(GUESS, before);
  if (isGuess && Math.abs(gain(hand, carried)) > CHANGING.unseen) return true;
  if (poseOf(carried.hand) !== "one" || !isCredible(carried)) return false;
  const leap = drift(hand, carried);
  if (poseOf(hand) === "other" && (carried.sameFinger || leap > LEAP)) return true;
  return presence < SURE && leap > DRIFT && gain(hand, carried) < 0;
}
