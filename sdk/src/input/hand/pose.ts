/** Poses are read from ratios of 3D lengths, which no rotation, mirroring or distance changes. */
import { sum } from "../../core/ink/geometry";
import { INDEX_TIP, KNUCKLES, MIDDLE_TIP, span, THUMB_TIP, type Vector, WRIST } from "./landmarks";

export type Pose = "one" | "two" | "open" | "other";

/** A finger's reach is its tip's distance from the wrist over its middle joint's: 1.35 straight. */
const RAISED = 1.15;
/** A finger that points at the camera is seen to reach barely past its joint... */
const POINTING = 1;
/** ...but still this much further than the curled ones, which tells it from a fist. */
const POINTING_LEAD = 0.12;
const CURLED = 1.2;
/** The gap between thumb and index tips, in palm lengths, under which they pinch. */
const PINCH_GAP = 0.38;
/** In a fist the two tips meet as well, but with the index finger reaching less than this. */
const PINCH_REACH = 0.76;
/** In palm lengths. Two fingers pressed together still have their tips 0.29 apart. */
const GHOST_GAP = 0.17;
const FACE_ON_WIDTH = 0.5;

type Reaches = [index: number, middle: number, ring: number, little: number];

function reaches(hand: Vector[]): Reaches {
  const reach = (knuckle: number) =>
    span(hand, knuckle + 3, WRIST) / span(hand, knuckle + 1, WRIST);
  const [index, middle, ring, little] = KNUCKLES.map(reach) as Reaches;
  return [index, isMiddleFingerGhost(hand) ? ring : middle, ring, little];
}

export function palmLength(hand: Vector[]): number {
  const [index, , , little] = KNUCKLES;
  return (span(hand, WRIST, index) + span(hand, WRIST, little) + span(hand, index, little)) / 3;
}

/** From the wrist to the index fingertip, along the bones, so that no pose changes it. */
export function handLength(hand: Vector[]): number {
  const joints = [WRIST, KNUCKLES[0], INDEX_TIP - 2, INDEX_TIP - 1, INDEX_TIP];
  return sum(joints.slice(1).map((joint, bone) => span(hand, joints[bone]!, joint)));
}

/** The tracker sometimes reads a lone index finger twice. Seen face on, two tips cannot coincide. */
function isMiddleFingerGhost(hand: Vector[]): boolean {
  const flat = hand.map(([x, y]): Vector => [x, y, 0]);
  const palm = palmLength(hand);
  const faceOn = span(flat, KNUCKLES[0], KNUCKLES[3]) > FACE_ON_WIDTH * palm;
  return faceOn && span(flat, INDEX_TIP, MIDDLE_TIP) < GHOST_GAP * palm;
}

/** How clearly the index finger alone is raised: above 0 it is, and 0.35 is plain. */
export function oneFingerMargin(hand: Vector[]): number {
  const [index, ...others] = reaches(hand);
  const next = Math.max(...others);
  return Math.min(index - POINTING, index - next - POINTING_LEAD, CURLED - next);
}

/** How clearly thumb and index finger pinch, on the same scale. */
export function pinchMargin(hand: Vector[]): number {
  const gap = span(hand, THUMB_TIP, INDEX_TIP) / palmLength(hand);
  return Math.min((PINCH_GAP - gap) * 0.6, reaches(hand)[0] - PINCH_REACH);
}

export function poseOf(hand: Vector[]): Pose {
  if (oneFingerMargin(hand) > 0) return "one";
  const [index, middle, ring, little] = reaches(hand).map((reach) => reach > RAISED);
  if (!index || !middle) return "other";
  return ring && little ? "open" : "two";
}
