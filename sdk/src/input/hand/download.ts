import { AirFault } from "./faults";
import { Watchdog } from "./watchdog";

export interface TrackerFiles {
  /** The address of LiteRT's script. */
  script: string;
  wasm: Blob;
  palm: Blob;
  landmarks: Blob;
}

/** The three files unpacked. A compressed answer's Content-Length cannot measure progress. */
const TOTAL_BYTES = 13_391_029;
/** However slow the connection, a download that brings nothing for this long has stalled. */
const STALL_MS = 15_000;

/** Downloads the tracker, reporting the share done from 0 to 1. */
export async function downloadTracker(
  onProgress: (share: number) => void,
  closing: AbortSignal,
): Promise<TrackerFiles> {
  closing.throwIfAborted();
  const downloads = new AbortController();
  const { signal } = downloads;
  closing.addEventListener("abort", () => downloads.abort(), { signal });
  const watchdog = new Watchdog(STALL_MS, () => downloads.abort());
  watchdog.expect();
  let received = 0;
  const count = (chunk: Uint8Array, stream: TransformStreamDefaultController) => {
    watchdog.expect();
    received += chunk.length;
    onProgress(Math.min(1, received / TOTAL_BYTES));
    stream.enqueue(chunk);
  };
  const download = async (address: URL) => {
    const response = await fetch(address, { signal });
    if (!response.ok) throw new Error(`${address} answered ${response.status}.`);
    return new Response(
      response.body!.pipeThrough(new TransformStream({ transform: count })),
    ).blob();
  };
  const [wasm, palm, landmarks] = await Promise.all([
    download(new URL("./mediapipe/litert.wasm", import.meta.url)),
    download(new URL("./mediapipe/palm_detection.tflite", import.meta.url)),
    download(new URL("./mediapipe/hand_landmark.tflite", import.meta.url)),
  ])
    .catch((error) => {
      throw new AirFault("download", error);
    })
    .finally(() => {
      watchdog.rest();
      downloads.abort();
    });
  return { script: new URL("./mediapipe/litert.js", import.meta.url).href, wasm, palm, landmarks };
}
