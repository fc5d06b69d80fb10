import { AirFault, type AirFaultCode } from "./faults";
import type { CameraPicture } from "./picture";

export interface CameraFrame {
  picture: CameraPicture;
  /** When it was captured, in ms on the clock of `performance.now()`. */
  time: number;
}

const POLL_MS = 25;

/** Only Chromium has these on a page. */
declare const MediaStreamTrackProcessor:
  | (new (options: {
      track: MediaStreamTrack;
      maxBufferSize: number;
    }) => { readable: ReadableStream<VideoFrame> })
  | undefined;
interface DocumentPolicy {
  featurePolicy?: { allowsFeature(name: string): boolean };
}

function faultCode({ name }: Error): AirFaultCode {
  if (name === "NotFoundError" || name === "OverconstrainedError") return "missing";
  if (name === "SecurityError") return "blocked";
  if (name !== "NotAllowedError") return "busy";
  const allowed = (document as DocumentPolicy).featurePolicy?.allowsFeature("camera");
  return allowed === false ? "blocked" : "denied";
}

export function closeCamera(stream: MediaStream): void {
  for (const track of stream.getTracks()) track.stop();
}

/** Opens the camera with this id if it is still there, else the one facing the learner. */
export async function openCamera(deviceId?: string): Promise<MediaStream> {
  if (!isSecureContext) throw new AirFault("insecure");
  if (!navigator.mediaDevices) throw new AirFault("missing");
  const size = { width: 640, height: 480, frameRate: 30 };
  const choice = deviceId ? { deviceId: { exact: deviceId } } : { facingMode: "user" };
  try {
    return await navigator.mediaDevices.getUserMedia({ video: { ...size, ...choice } });
  } catch (error) {
    const code = faultCode(error as Error);
    if (deviceId && code === "missing") return openCamera();
    throw new AirFault(code, error);
  }
}

/** Browsers name the cameras only once one has been allowed. */
export async function listCameras(): Promise<MediaDeviceInfo[]> {
  const devices = (await navigator.mediaDevices?.enumerateDevices()) ?? [];
  return devices.filter((device) => device.kind === "videoinput" && device.deviceId);
}

/** Yields a frame each time it is asked. At most the newest two wait; older ones are dropped. */
export async function* framesOf(
  stream: MediaStream,
  stop: AbortSignal,
): AsyncGenerator<CameraFrame> {
  if (typeof MediaStreamTrackProcessor === "undefined") return yield* shownFrames(stream, stop);
  const track = stream.getVideoTracks()[0]!;
  // On a slow device two frames pass during a run of the network, and the carrier soon catches up.
  const frames = new MediaStreamTrackProcessor({ track, maxBufferSize: 2 }).readable.getReader();
  // Timestamps have an origin of their own. The frame that arrived soonest places it best.
  let origin = Infinity;
  try {
    for (let next = await frames.read(); !next.done; next = await frames.read()) {
      const captured = next.value.timestamp / 1000;
      origin = Math.min(origin, performance.now() - captured);
      yield { picture: next.value, time: origin + captured };
    }
  } finally {
    await frames.cancel();
  }
}

async function* shownFrames(stream: MediaStream, stop: AbortSignal): AsyncGenerator<CameraFrame> {
  const video = Object.assign(document.createElement("video"), { muted: true, playsInline: true });
  video.srcObject = stream;
  let wake: (time: number) => void = () => {};
  let isAnnounced = false;
  stop.addEventListener("abort", () => wake(0));
  try {
    await video.play();
    while (!stop.aborted) {
      let request = 0;
      const time = await new Promise<number>((resolve) => {
        wake = resolve;
        request = video.requestVideoFrameCallback((now, frame) => {
          isAnnounced = true;
          resolve(frame.captureTime ?? now);
        });
        // WebKit without a compositor plays the stream, but announces none of its frames.
        if (!isAnnounced) setTimeout(() => resolve(performance.now()), POLL_MS);
      });
      video.cancelVideoFrameCallback(request);
      const hasPicture = video.readyState >= video.HAVE_CURRENT_DATA;
      if (hasPicture && !stop.aborted) yield { picture: await createImageBitmap(video), time };
    }
  } finally {
    video.srcObject = null;
  }
}
