import { expose } from "comlink";
import type { TrackerFiles } from "../input/hand/download";
import { startFrameTracker, type TrackFrame } from "../input/hand/frame-tracker";
import type { CameraPicture } from "../input/hand/picture";

let track: TrackFrame;

const tracker = {
  async start(files: TrackerFiles): Promise<void> {
    // LiteRT would load its script with importScripts, which a module Worker may not call.
    await import(files.script);
    Object.assign(globalThis, { importScripts() {} });
    track = await startFrameTracker(files);
  },
  track: (picture: CameraPicture, time: number) => track(picture, time),
};

export type HandWorker = typeof tracker;
expose(tracker);
