import { openMicrophone, preparedSound, recordFrom, release } from "../editor/sound";
import { type Reading, type Speech, speechIn } from "./speech";

const READING_MS = 20;
/** In seconds: how long it waits for a word, and how much it keeps before one. */
const PATIENCE = 12;
const LEAD = 0.3;

/** An open microphone, whose takes end by themselves when the speaker pauses. */
export class Listener {
  private readonly context = new AudioContext();
  private readonly analyser = new AnalyserNode(this.context, { fftSize: 1024 });

  private constructor(private readonly stream: MediaStream) {
    this.context.createMediaStreamSource(stream).connect(this.analyser);
    this.context.resume();
  }

  static async open(): Promise<Listener> {
    return new Listener(await openMicrophone());
  }

  /** Gives the way to prepare what was said, or null if nothing was. */
  async take(
    stop: AbortSignal,
    onLevel: (level: number) => void,
  ): Promise<(() => Promise<Blob>) | null> {
    const end = new AbortController();
    const began = performance.now();
    const readings: Reading[] = [];
    let speech = null as Speech | null;
    const timer = setInterval(() => {
      const reading = { at: (performance.now() - began) / 1000, level: this.level };
      readings.push(reading);
      speech = speechIn(readings);
      onLevel(reading.level);
      if (stop.aborted || (speech ? speech.hasEnded : reading.at > PATIENCE)) end.abort();
    }, READING_MS);
    const sound = await recordFrom(this.stream, end.signal).finally(() => clearInterval(timer));
    const from = speech?.from;
    return from === undefined ? null : () => preparedSound(sound, from - LEAD);
  }

  close(): void {
    release(this.stream);
    this.context.close();
  }

  private get level(): number {
    const samples = new Float32Array(this.analyser.fftSize);
    this.analyser.getFloatTimeDomainData(samples);
    return Math.hypot(...samples) / Math.sqrt(samples.length);
  }
}
