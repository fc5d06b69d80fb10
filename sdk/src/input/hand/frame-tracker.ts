import type { TrackerFiles } from "./download";
import type { Sighting } from "./landmarks";
import { loadNetworks } from "./networks";
import { type CameraPicture, PictureReader } from "./picture";
import { type HandNetworks, HandTracker } from "./tracker";

/** Finds the hand in a camera picture, and closes the picture. */
export type TrackFrame = (picture: CameraPicture, time: number) => Promise<Sighting>;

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
  const reader = new PictureReader();
  return async (picture, time) => tracker.track(await reader.read(picture), time);
}
