import { type Remote, releaseProxy, transfer, wrap } from "comlink";
import { spawnWorker } from "../../runtime/spawn-worker";
import type { HandWorker } from "../../workers/hand-worker";
import type { TrackerFiles } from "./download";
import { AirFault } from "./faults";
import type { TrackFrame } from "./frame-tracker";
import type { Sighting } from "./landmarks";
import type { CameraPicture } from "./picture";

/** A Worker that takes longer has hung, as they do on iOS 16 and 17. */
const START_LIMIT_MS = 15_000;
const FRAME_LIMIT_MS = 4000;
/** The main thread is the last resort, and has scripts of its own to download. */
const START_HERE_LIMIT_MS = 60_000;

/** Runs the tracker in a Worker, and on the main thread from the moment that the Worker fails. */
export class TrackerThread {
  private worker: Worker | undefined;
  private remote: Remote<HandWorker> | undefined;
  private trackFrame!: TrackFrame;
  private failQuestion: (reason: unknown) => void = () => {};

  /** `closing` ends the Worker. */
  constructor(
    private readonly files: TrackerFiles,
    private readonly closing: AbortSignal,
  ) {
    closing.addEventListener("abort", () => this.endWorker());
  }

  async start(): Promise<void> {
    await this.startWorker().catch(() => this.startHere());
  }

  /** Null when the picture was lost together with the Worker. */
  async track(picture: CameraPicture, time: number): Promise<Sighting | null> {
    try {
      return await this.trackFrame(picture, time);
    } catch (error) {
      picture.close();
      if (!this.worker) throw new AirFault("tracker", error);
      await this.startHere();
      return null;
    }
  }

  private async startWorker(): Promise<void> {
    this.closing.throwIfAborted();
    this.worker = spawnWorker(new URL("./hand-worker.js", import.meta.url));
    this.worker.onerror = (event) => this.failQuestion(event);
    const remote = wrap<HandWorker>(this.worker);
    this.remote = remote;
    await this.within(START_LIMIT_MS, remote.start(this.files));
    this.trackFrame = (picture, time) =>
      this.within(FRAME_LIMIT_MS, remote.track(transfer(picture, [picture]), time));
  }

  private async startHere(): Promise<void> {
    this.endWorker();
    this.closing.throwIfAborted();
    const starting = import("./frame-tracker").then((code) => code.startFrameTracker(this.files));
    const track = await this.within(START_HERE_LIMIT_MS, starting);
    this.trackFrame = async (picture, time) => {
      // A slow device always has a frame waiting; the page must get its turn between them.
      await new Promise((resolve) => setTimeout(resolve));
      return track(picture, time);
    };
  }

  private within<Answer>(limitMs: number, answer: Promise<Answer>): Promise<Answer> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error("The tracker did not answer.")), limitMs);
      this.failQuestion = (reason) => {
        clearTimeout(timer);
        reject(reason);
      };
      answer.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }

  private endWorker(): void {
    // Until it is released, Comlink holds the Worker, and through its handlers all of this.
    this.remote?.[releaseProxy]();
    this.worker?.terminate();
    if (this.worker) this.worker.onerror = null;
    this.worker = this.remote = undefined;
    this.failQuestion(this.closing.reason);
  }
}
