import type { TrackerFiles } from "./download";
import type { Sighting } from "./landmarks";
import { loadNetworks } from "./networks";
import { type HandNetworks, HandTracker } from "./tracker";

export type CameraPicture = VideoFrame | ImageBitmap;
/** Finds the hand in a camera picture, and closes the picture. */
export type TrackFrame = (picture: CameraPicture) => Promise<Sighting>;

/** Larger pictures are scaled down to this many pixels on their longer side. */
const LONGER_SIDE = 640;

let networks: Promise<HandNetworks> | undefined;

/** Starts a tracker on the calling thread. Trackers on one thread share their networks. */
export async function startFrameTracker(files: TrackerFiles): Promise<TrackFrame> {
  networks ??= loadNetworks(files);
  const loaded = await networks.catch((error) => {
    networks = undefined;
    throw error;
  });
  const tracker = new HandTracker(loaded);
  await tracker.warmUp();
  const canvas = new OffscreenCanvas(1, 1);
  const context = canvas.getContext("2d", { willReadFrequently: true })!;
  return (picture) => {
    const size =
      "displayWidth" in picture
        ? [picture.displayWidth, picture.displayHeight]
        : [picture.width, picture.height];
    const scale = Math.min(1, LONGER_SIDE / Math.max(...size));
    const [width, height] = size.map((side) => Math.round(side * scale)) as [number, number];
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    context.drawImage(picture, 0, 0, width, height);
    picture.close();
    return tracker.track(context.getImageData(0, 0, width, height));
  };
}
