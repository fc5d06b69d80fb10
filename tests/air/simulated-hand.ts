/** A simulated hand and camera, for driving the pen without a tracker. */

import type { Point, Stroke } from "../../sdk/src/core";
import { distance, pathLength } from "../../sdk/src/core";
import { turn } from "../../sdk/src/input/hand/crop";
import { INDEX_TIP, type Sighting, type Vector } from "../../sdk/src/input/hand/landmarks";
import { Pen, type PenContext, type PenKind } from "../../sdk/src/input/hand/pen";

/** How far each finger is curled, from 0 to 1; index finger first. */
export const CURLS = {
  one: [0, 1, 1, 1],
  two: [0, 0, 1, 1],
  open: [0, 0, 0, 0],
  fist: [1, 1, 1, 1],
  pinch: [0.55, 1, 1, 1],
};
export type Shape = keyof typeof CURLS;

export function landmarks(curls: number[], pinching = false): Vector[] {
  const fingers = curls.flatMap((curl, finger) => {
    const joints: Vector[] = [[27 - 18 * finger, -80, 0]];
    for (const [bone, length] of [36, 22, 18].entries()) {
      const [x, y, z] = joints.at(-1)!;
      const bend = curl * [1.2, 2.8, 3.6][bone]!;
      joints.push([x, y - length * Math.cos(bend), z - length * Math.sin(bend)]);
    }
    return joints;
  });
  const thumbTip: Vector = pinching ? fingers[3]! : [70, -55, 0];
  return [[0, 0, 0], [20, -15, 0], [40, -30, 0], [55, -45, 0], thumbTip, ...fingers];
}

/** The hand with its index fingertip at a point of the mirrored 640 by 480 view. */
export function sighting(shape: Shape | number[] | null, [x, y]: Point, angle = 0): Sighting {
  const curls = typeof shape === "string" ? CURLS[shape] : shape;
  const turned = curls && landmarks(curls, shape === "pinch").map((v) => turn(v, angle));
  const [tipX, tipY] = turned?.[INDEX_TIP] ?? [0, 0];
  const hand = turned?.map((v): Vector => [v[0] - tipX + 640 - x, v[1] - tipY + y, v[2]]) ?? null;
  return { hand, width: 640, height: 480, brightness: 0.5 };
}

/** The hand keeps a shape while it follows a path, or rests at a single point, for `ms`. */
export interface Move {
  shape: Shape | null;
  /** The shape that it slowly changes from. It then starts and stops gently. */
  from?: Shape;
  path: Stroke;
  ms: number;
}

const SPEED = 0.27;

export function move(shape: Shape | null, path: Stroke, ms = pathLength(path) / SPEED): Move {
  return { shape, path, ms };
}

/** A change of pose, which drags the fingertip along `path`. */
export function change(from: Shape, shape: Shape, path: Stroke, ms: number): Move {
  return { from, shape, path, ms };
}

/** Writes the strokes with no pause between poses, then holds the hand open. */
export function writing(strokes: Stroke[], down: Shape = "one", up: Shape = "two"): Move[] {
  const moves = [move(up, [strokes[0]![0]!], 400)];
  for (const stroke of strokes) {
    const travel = [moves.at(-1)!.path.at(-1)!, stroke[0]!];
    moves.push(move(up, travel, Math.max(200, pathLength(travel) / SPEED)));
    moves.push(stroke.length > 1 ? move(down, stroke) : move(down, stroke, 170));
  }
  const end = [moves.at(-1)!.path.at(-1)!];
  return [...moves, move(up, end, 400), move("open", end, 900)];
}

function pointAlong(path: Stroke, share: number): Point {
  let left = share * pathLength(path);
  for (let index = 1; index < path.length; index++) {
    const [from, to] = [path[index - 1]!, path[index]!];
    const part = left / distance(from, to);
    if (part < 1) return [from[0] + (to[0] - from[0]) * part, from[1] + (to[1] - from[1]) * part];
    left -= distance(from, to);
  }
  return path.at(-1)!;
}

export type Frame = [time: number, sighting: Sighting];

/** `interval` is the time from one frame to the next. */
export function film(moves: Move[], interval: () => number, angle = 0): Frame[] {
  const frames: Frame[] = [];
  let [time, began] = [0, 0];
  for (const { shape, from, path, ms } of moves) {
    for (; time < began + ms; time += interval()) {
      const share = (time - began) / ms;
      const done = from ? (1 - Math.cos(Math.PI * share)) / 2 : share;
      const curls =
        from && CURLS[from].map((curl, at) => curl + (CURLS[shape!][at]! - curl) * done);
      frames.push([time, sighting(curls ?? shape, pointAlong(path, done), angle)]);
    }
    began += ms;
  }
  return frames;
}

export function play(
  frames: Frame[],
  kind: PenKind = "fingers",
  context: (time: number) => Partial<PenContext> = () => ({}),
) {
  const pen = new Pen(kind);
  const strokes: Stroke[] = [];
  let submits = 0;
  const seen = frames.map(([time, sighting]) => {
    const usual = { hasInk: strokes.length > 0, paused: false, keyHeld: false };
    const frame = pen.update(time, sighting, { ...usual, ...context(time) });
    strokes.push(...frame.strokes.filter(({ done }) => done).map(({ points }) => points));
    submits += Number(frame.submit);
    return frame;
  });
  return { strokes, submits, seen };
}
