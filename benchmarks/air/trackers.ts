/** Shows clips to several trackers, which take turns frame by frame, each under Mashq's pen. */
import type { Stroke } from "../../sdk/src/core";
import type { StrokeUpdate } from "../../sdk/src/input/hand";
import { Pen } from "../../sdk/src/input/hand/stages";
import { CONTENDERS, frameOf, SIZE, type Tracker } from "./contenders";

const FRAME_BYTES = SIZE.width * SIZE.height * 1.5;
/** A blank picture, and this long, part one clip from the next. */
const BETWEEN_CLIPS_MS = 2000;
const CONTEXT = { hasInk: false, paused: false, keyHeld: false };

const trackers = new Map<string, Tracker>();
let clock = 0;

export async function start(names: (keyof typeof CONTENDERS)[]): Promise<void> {
  for (const name of names) trackers.set(name, await CONTENDERS[name]());
}

/** For each tracker, the time that it took over `clip.i420` and the strokes that came of it. */
export async function watch(fps: number) {
  const clip = await (await fetch("clip.i420", { cache: "no-store" })).arrayBuffer();
  const runs = [...trackers].map(([name, track]) => {
    return { name, track, pen: new Pen(), updates: [] as StrokeUpdate[], ms: 0 };
  });
  for (let at = 0; at < clip.byteLength; at += FRAME_BYTES) {
    clock += 1000 / fps;
    const frame = frameOf(clip.slice(at, at + FRAME_BYTES), clock);
    for (const run of runs) {
      const began = performance.now();
      const hand = await run.track(frame);
      run.ms += performance.now() - began;
      run.updates.push(...run.pen.update(clock, { hand, ...SIZE, brightness: 1 }, CONTEXT).strokes);
    }
    frame.picture.close();
  }
  clock += BETWEEN_CLIPS_MS;
  const blank = frameOf(new Uint8Array(FRAME_BYTES).fill(128).buffer, clock);
  for (const { track } of runs) await track(blank);
  blank.picture.close();
  return Object.fromEntries(
    runs.map(({ name, pen, updates, ms }) => {
      const ended = [...updates, ...pen.lift()].filter(({ done }) => done);
      return [name, { ms, strokes: ended.map(({ points }): Stroke => points) }];
    }),
  );
}
