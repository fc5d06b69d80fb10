/** Mashq's tracker and MediaPipe's own, behind one interface. */
import { FilesetResolver, HandLandmarker } from "@mediapipe/tasks-vision";
import { downloadTracker, TrackerThread, type Vector } from "../../sdk/src/input/hand/stages";

type Landmarks = { x: number; y: number; z: number }[];
/** Answers with the hand's landmarks, in pixels. */
export type Tracker = (frame: Frame) => Promise<Vector[] | null>;

/** Mashq is given a camera's own format. The peers are given a canvas, which suits them best. */
export interface Frame {
  canvas: HTMLCanvasElement;
  picture: VideoFrame;
  time: number;
}

declare const Hands: new (config: {
  locateFile(name: string): string;
}) => {
  setOptions(options: object): void;
  onResults(listener: (results: { multiHandLandmarks: Landmarks[] }) => void): void;
  send(input: { image: HTMLCanvasElement }): Promise<void>;
};

export const SIZE = { width: 640, height: 480 };
const canvases: HTMLCanvasElement[] = [];

/** The frame's canvas is used again by the next frame with the same `slot`. */
export function frameOf(i420: Uint8Array, time: number, slot: number): Frame {
  const size = { codedWidth: SIZE.width, codedHeight: SIZE.height };
  const picture = new VideoFrame(i420, { format: "I420", ...size, timestamp: 0 });
  const canvas = canvases[slot] ?? Object.assign(document.createElement("canvas"), SIZE);
  canvases[slot] = canvas;
  const context = canvas.getContext("2d", { willReadFrequently: true })!;
  context.drawImage(picture, 0, 0);
  // A canvas puts off its drawing until it is read.
  context.getImageData(0, 0, 1, 1);
  return { canvas, picture, time };
}

function inPixels([hand]: Landmarks[]): Vector[] | null {
  return hand?.map(({ x, y, z }) => [x * SIZE.width, y * SIZE.height, z * SIZE.width]) ?? null;
}

async function mashq(): Promise<Tracker> {
  const { signal } = new AbortController();
  const thread = new TrackerThread(await downloadTracker(() => {}, signal), signal);
  await thread.start();
  return async ({ picture, time }) => (await thread.track(picture, time))?.hand ?? null;
}

async function stock(modelAssetPath: string): Promise<Tracker> {
  const landmarker = await HandLandmarker.createFromOptions(
    await FilesetResolver.forVisionTasks("peers/tasks-vision/wasm"),
    { baseOptions: { modelAssetPath }, runningMode: "VIDEO" },
  );
  return async ({ canvas, time }) => inPixels(landmarker.detectForVideo(canvas, time).landmarks);
}

async function legacy(): Promise<Tracker> {
  const hands = new Hands({ locateFile: (name) => `peers/hands/${name}` });
  // Its default is inference in WebGL, which is ten times slower on a machine without a GPU.
  hands.setOptions({ maxNumHands: 1, modelComplexity: 1, useCpuInference: true });
  let found: Landmarks[] = [];
  hands.onResults((results) => {
    found = results.multiHandLandmarks;
  });
  return ({ canvas }) => hands.send({ image: canvas }).then(() => inPixels(found));
}

export const CONTENDERS = {
  mashq,
  full: () => stock("full.task"),
  lite: () => stock("lite.task"),
  legacy,
};
