/** Shows a clip to one tracker after another, each under Mashq's pen. */
import type { Stroke } from "../../sdk/src/core";
import type { StrokeUpdate } from "../../sdk/src/input/hand";
import { Pen } from "../../sdk/src/input/hand/stages";
import { CONTENDERS, type Frame, frameOf, SIZE, type Tracker } from "./contenders";

const FRAME_BYTES = SIZE.width * SIZE.height * 1.5;
/** A blank picture, and this long, part one clip from the next. */
const BETWEEN_CLIPS_MS = 2000;
const CONTEXT = { hasInk: false, paused: false, keyHeld: false };

const trackers = new Map<string, Tracker>();
let frames: Frame[] = [];
let clock = 0;

export async function start(names: (keyof typeof CONTENDERS)[]): Promise<void> {
  for (const name of names) trackers.set(name, await CONTENDERS[name]());
}

/** Makes the frames of `clip.i420` ready beforehand, so that no tracker is charged for that. */
export async function load(fps: number): Promise<void> {
  const clip = await (await fetch("clip.i420", { cache: "no-store" })).arrayBuffer();
  clock += BETWEEN_CLIPS_MS;
  const blank = frameOf(new Uint8Array(FRAME_BYTES).fill(128), clock, 0);
  for (const track of trackers.values()) await track(blank);
  for (const { picture } of [blank, ...frames]) picture.close();
  frames = Array.from({ length: clip.byteLength / FRAME_BYTES }, (_, index) => {
    clock += 1000 / fps;
    return frameOf(new Uint8Array(clip, index * FRAME_BYTES, FRAME_BYTES), clock, index);
  });
}

/** The strokes that come of the loaded clip through one tracker. */
export async function watch(name: string): Promise<Stroke[]> {
  const pen = new Pen();
  const updates: StrokeUpdate[] = [];
  for (const frame of frames) {
    const hand = await trackers.get(name)!(frame);
    updates.push(...pen.update(frame.time, { hand, ...SIZE, brightness: 1 }, CONTEXT).strokes);
  }
  return [...updates, ...pen.lift()].filter(({ done }) => done).map(({ points }) => points);
}
