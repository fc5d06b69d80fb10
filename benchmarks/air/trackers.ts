/** Times each tracker on the same frames, taking turns frame by frame. */
import { FilesetResolver, HandLandmarker } from "@mediapipe/tasks-vision";
import { downloadTracker, INDEX_TIP, TrackerThread } from "../../sdk/src/input/hand/stages";

type Landmarks = { x: number; y: number }[];
/** Answers with the index fingertip, in pixels. */
type Tracker = (frame: Frame) => Promise<number[] | undefined>;

/** Mashq is given a camera's own format. The peers are given a canvas, which suits them best. */
interface Frame {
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

const [WIDTH, HEIGHT] = [640, 480];

function tipOf(hands: Landmarks[]): number[] | undefined {
  const tip = hands[0]?.[INDEX_TIP];
  return tip && [tip.x * WIDTH, tip.y * HEIGHT];
}

async function mashq(): Promise<Tracker> {
  const { signal } = new AbortController();
  const thread = new TrackerThread(await downloadTracker(() => {}, signal), signal);
  await thread.start();
  return async ({ picture }) => (await thread.track(picture))?.hand?.[INDEX_TIP]?.slice(0, 2);
}

async function stock(modelAssetPath: string): Promise<Tracker> {
  const landmarker = await HandLandmarker.createFromOptions(
    await FilesetResolver.forVisionTasks("peers/tasks-vision/wasm"),
    { baseOptions: { modelAssetPath }, runningMode: "VIDEO" },
  );
  return async ({ canvas, time }) => tipOf(landmarker.detectForVideo(canvas, time).landmarks);
}

function legacy(): Tracker {
  const hands = new Hands({ locateFile: (name) => `peers/hands/${name}` });
  // Its default is inference in WebGL, which is ten times slower on a machine without a GPU.
  hands.setOptions({ maxNumHands: 1, modelComplexity: 1, useCpuInference: true });
  let found: Landmarks[] = [];
  hands.onResults((results) => {
    found = results.multiHandLandmarks;
  });
  return ({ canvas }) => hands.send({ image: canvas }).then(() => tipOf(found));
}

export async function race(count: number) {
  const trackers = {
    mashq: await mashq(),
    full: await stock("full.task"),
    lite: await stock("lite.task"),
    legacy: legacy(),
  };
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const results = [];
  for (let index = 0; index < count; index++) {
    const i420 = await (await fetch(`${index}.i420`)).arrayBuffer();
    const picture = new VideoFrame(i420, {
      format: "I420",
      codedWidth: WIDTH,
      codedHeight: HEIGHT,
      timestamp: 0,
    });
    canvas.getContext("2d", { willReadFrequently: true })!.drawImage(picture, 0, 0);
    for (const [name, track] of Object.entries(trackers)) {
      const began = performance.now();
      const tip = await track({ canvas, picture, time: 33 * (index + 1) });
      results.push({ name, index, ms: performance.now() - began, tip });
    }
  }
  return results;
}
