/** In the camera picture's pixels, unmirrored; z is depth on the same scale. */
export type Vector = [x: number, y: number, z: number];

/** What the tracker saw in one camera picture. */
export interface Sighting {
  /** MediaPipe's 21 landmarks. */
  hand: Vector[] | null;
  width: number;
  height: number;
  /** The picture's mean level, from 0 (black) to 1. */
  brightness: number;
}

export const WRIST = 0;
export const THUMB_TIP = 4;
export const INDEX_TIP = 8;
export const MIDDLE_TIP = 12;
/** Index, middle, ring and little finger. A finger's two joints and tip follow its knuckle. */
export const KNUCKLES = [5, 9, 13, 17] as const;

export function span(hand: Vector[], from: number, to: number): number {
  const [a, b] = [hand[from]!, hand[to]!];
  return Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}
