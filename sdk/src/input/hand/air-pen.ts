import type { Ink, Point, Stroke } from "../../core/ink/ink";
import { closeCamera, framesOf, openCamera } from "./camera";
import { downloadTracker } from "./download";
import { AirFault } from "./faults";
import { HeldKey } from "./held-key";
import type { StrokeUpdate } from "./inker";
import type { Sighting } from "./landmarks";
import { type Cursor, type Hint, Pen, type PenKind } from "./pen";
import { TrackerThread } from "./tracker-thread";
import { Projection, type Surface, viewOf } from "./view";
import { Watchdog } from "./watchdog";

/** What to show after a camera frame, in the surface's units. */
export interface AirFrame {
  time: number;
  cursor: Cursor | null;
  hint: Hint | null;
  /** Where the mirrored camera picture lies. */
  picture: Projection["picture"];
}

export interface AirPenOptions {
  /** How the pen is put down: `fingers` unless given. */
  pen?: PenKind;
  /** A `deviceId` from `listCameras()`. */
  camera?: string;
  /** The surface to write on, asked for at every frame: 640 by 440 unless given. */
  surface?: () => Surface;
  /** Whether there is ink to hand in, for a host that keeps and edits the ink itself. */
  hasInk?: () => boolean;
  /** While it answers true, the cursor moves but nothing is written or handed in. */
  paused?: () => boolean;
  /** The share of the tracker downloaded, from 0 to 1. */
  onProgress?: (share: number) => void;
  /** The camera's stream each time it turns on, and null each time it turns off. */
  onStream?: (stream: MediaStream | null) => void;
  onFrame?: (frame: AirFrame) => void;
  onStroke?: (update: StrokeUpdate) => void;
  /** An open hand handed in the strokes written since the last time. */
  onSubmit?: (ink: Ink) => void;
  /** The pen stopped after it had started. `start()` tries again. */
  onFault?: (fault: AirFault) => void;
}

const SURFACE: Surface = { width: 640, height: 440 };
/** A camera that sends no picture for this long has frozen. Some take seconds over the first. */
const FROZEN_MS = 5000;

function round(point: Point): Point {
  return point.map((value) => Math.round(value! * 10) / 10) as Point;
}

/** Writing in the air before a camera. The picture is read on this device and goes nowhere. */
export class AirPen {
  private session: AbortController | undefined;
  private filming: AbortController | undefined;
  private pen: Pen;
  private projection: Projection | undefined;
  private strokes: Stroke[] = [];

  constructor(private readonly options: AirPenOptions = {}) {
    this.pen = new Pen(options.pen);
  }

  /** Resolves once the pen takes input. Rejects with an `AirFault`, or AbortError after `stop()`. */
  async start(): Promise<void> {
    this.stop();
    this.session = new AbortController();
    const { signal } = this.session;
    try {
      // Ask before downloading, but keep the camera off until there is a use for it.
      closeCamera(await openCamera(this.options.camera));
      signal.throwIfAborted();
      this.options.onProgress?.(0);
      const files = await downloadTracker((share) => this.options.onProgress?.(share), signal);
      const tracker = new TrackerThread(files, signal);
      await tracker.start();
      const key = this.options.pen === "key" ? new HeldKey(signal) : undefined;
      const film = () => this.film(tracker, key, signal);
      const follow = () => film().catch((error) => this.fail(error, signal));
      document.addEventListener("visibilitychange", follow, { signal });
      await film();
      signal.throwIfAborted();
    } catch (error) {
      signal.throwIfAborted();
      this.stop();
      throw asFault(error);
    }
  }

  /** Turns the camera off and lets the tracker go. A stroke in progress is finished first. */
  stop(): void {
    this.filming?.abort();
    this.session?.abort();
  }

  /** Ends the stroke in progress. */
  lift(): void {
    this.deliver(this.pen.lift());
  }

  /** Takes back the stroke in progress, as when it was only the way to a button. */
  cancel(): void {
    if (this.pen.lift().length > 0) this.options.onStroke?.({ points: [], done: true });
  }

  /** Turns the camera on if the page is visible, and off if not. */
  private async film(tracker: TrackerThread, key: HeldKey | undefined, session: AbortSignal) {
    this.filming?.abort();
    session.throwIfAborted();
    if (document.hidden) return;
    this.filming = new AbortController();
    const { signal } = this.filming;
    const stream = await openCamera(this.options.camera);
    if (signal.aborted) return closeCamera(stream);
    const watchdog = new Watchdog(FROZEN_MS, () => this.fail(new AirFault("frozen"), signal));
    signal.addEventListener("abort", () => {
      watchdog.rest();
      closeCamera(stream);
      this.lift();
      this.options.onStream?.(null);
    });
    const unplugged = () => this.fail(new AirFault("unplugged"), signal);
    stream.getVideoTracks()[0]!.addEventListener("ended", unplugged, { signal });
    this.pen = new Pen(this.options.pen);
    this.options.onStream?.(stream);
    const follow = async () => {
      watchdog.expect();
      for await (const { picture, time } of framesOf(stream, signal)) {
        watchdog.rest();
        const sighting = await tracker.track(picture, time);
        if (signal.aborted) return;
        watchdog.expect();
        if (sighting) this.write(time, sighting, key?.wasHeld() ?? false);
      }
    };
    follow().then(unplugged, (error) => this.fail(error, signal));
  }

  private write(time: number, sighting: Sighting, keyHeld: boolean): void {
    const { surface, hasInk, paused, onFrame, onSubmit } = this.options;
    const projection = new Projection(viewOf(sighting), surface?.() ?? SURFACE);
    this.projection = projection;
    const { cursor, strokes, submit, hint } = this.pen.update(time, sighting, {
      hasInk: hasInk?.() ?? this.strokes.length > 0,
      paused: paused?.() ?? false,
      keyHeld,
    });
    // A host that has cleared its ink will never want these.
    if (hasInk?.() === false && !paused?.()) this.strokes = [];
    this.deliver(strokes);
    if (submit) onSubmit?.({ strokes: this.strokes.splice(0), input: "air" });
    const placed = cursor && { ...cursor, at: projection.project(cursor.at) };
    onFrame?.({ time, cursor: placed, hint, picture: projection.pictureAround(this.pen.closeUp) });
  }

  private deliver(updates: StrokeUpdate[]): void {
    for (const update of updates) {
      const points = update.points.map((point) => round(this.projection!.project(point)));
      if (update.done) this.strokes.push(points);
      this.options.onStroke?.({ points, done: update.done });
    }
  }

  private fail(error: unknown, signal: AbortSignal): void {
    if (signal.aborted) return;
    this.stop();
    this.options.onFault?.(asFault(error));
  }
}

function asFault(error: unknown): AirFault {
  return error instanceof AirFault ? error : new AirFault("tracker", error);
}
