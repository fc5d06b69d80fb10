import { AirFault } from "./faults";

export interface TrackerFiles {
  /** The address of LiteRT's script. */
  script: string;
  wasm: Blob;
  palm: Blob;
  landmarks: Blob;
}

/** The three files unpacked. A compressed answer's Content-Length cannot measure progress. */
const TOTAL_BYTES = 13_391_029;

/** Downloads the tracker, reporting the share done from 0 to 1. */
export async function downloadTracker(
  onProgress: (share: number) => void,
  signal: AbortSignal,
): Promise<TrackerFiles> {
  let received = 0;
  const count = (chunk: Uint8Array, stream: TransformStreamDefaultController) => {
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
  ]).catch((error) => {
    throw new AirFault("download", error);
  });
  return { script: new URL("./mediapipe/litert.js", import.meta.url).href, wasm, palm, landmarks };
}
