/** Records what the tracker sees through the camera, and plays recordings back through the pen. */
import type { Ink, Stroke } from "../../sdk/src/core";
import { AirPen } from "../../sdk/src/input/hand";
import type { Sighting, Vector } from "../../sdk/src/input/hand/stages";
import { Pen, poseOf, TrackerThread, turn } from "../../sdk/src/input/hand/stages";

type Recording = [time: number, sighting: Sighting][];
interface HandIn {
  /** Milliseconds from the first frame. */
  time: number;
  ink: Ink;
}

export function poses(hands: Vector[][], degrees: number): string[] {
  return hands.map((hand) => poseOf(hand.map((point) => turn(point, (degrees * Math.PI) / 180))));
}

/** Makes each answer of the tracker take this many times as long. */
function slowTracker(times: number): void {
  const { track } = TrackerThread.prototype;
  TrackerThread.prototype.track = async function (picture, time) {
    const began = performance.now();
    const sighting = await track.call(this, picture, time);
    await new Promise((resolve) => setTimeout(resolve, (times - 1) * (performance.now() - began)));
    return sighting;
  };
}

export async function write(ms: number, slowdown = 1) {
  if (slowdown > 1) slowTracker(slowdown);
  const strokes: { time: number; points: Stroke }[] = [];
  const recording: Recording = [];
  const handIns: HandIn[] = [];
  const { update } = Pen.prototype;
  Pen.prototype.update = function (time, sighting, context) {
    recording.push([time, sighting]);
    return update.call(this, time, sighting, context);
  };
  const elapsed = () => recording.at(-1)![0] - recording[0]![0];
  await new Promise<void>((resolve, reject) => {
    const pen = new AirPen({
      onSubmit: (ink) => handIns.push({ time: elapsed(), ink }),
      onStroke: ({ points, done }) => done && strokes.push({ time: elapsed(), points }),
      onFault: reject,
      onFrame() {
        if (elapsed() < ms) return;
        pen.stop();
        resolve();
      },
    });
    pen.start().catch(reject);
  });
  Pen.prototype.update = update;
  return { handIns, strokes, recording };
}

export function replay(recording: Recording): HandIn[] {
  const pen = new Pen();
  const strokes: Stroke[] = [];
  return recording.flatMap(([time, sighting]) => {
    const context = { hasInk: strokes.length > 0, paused: false, keyHeld: false };
    const frame = pen.update(time, sighting, context);
    strokes.push(...frame.strokes.filter(({ done }) => done).map(({ points }) => points));
    return frame.submit
      ? [{ time: time - recording[0]![0], ink: { strokes: strokes.splice(0) } }]
      : [];
  });
}
