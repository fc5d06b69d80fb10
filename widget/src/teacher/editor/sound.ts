import { InputError } from "../../../../sdk/src/core";
import { say, text } from "../text";

export const MAX_SECONDS = 20;
const RATE = 22_050;
const SILENCE = 0.003;
/** Sound below this share of the peak is trimmed from both ends, less a margin in seconds. */
const QUIET = 0.04;
const MARGIN = 0.2;
const LOUDEST = 0.9;

export async function openMicrophone(): Promise<MediaStream> {
  const stream = await navigator.mediaDevices?.getUserMedia({ audio: true }).catch(() => null);
  if (!stream) throw new InputError(text.prompts.noMicrophone);
  return stream;
}

export function release(stream: MediaStream): void {
  for (const track of stream.getTracks()) track.stop();
}

export async function record(stop: AbortSignal, onStart: () => void): Promise<Blob> {
  const stream = await openMicrophone();
  onStart();
  return recordFrom(stream, stop).finally(() => release(stream));
}

/** Records until `stop` is aborted or the time is up. */
export function recordFrom(stream: MediaStream, stop: AbortSignal): Promise<Blob> {
  const recorder = new MediaRecorder(stream);
  const recorded = new Promise<Blob>((resolve) => {
    recorder.ondataavailable = ({ data }) => resolve(data);
  });
  recorder.start();
  const timer = setTimeout(() => recorder.stop(), (MAX_SECONDS - 1) * 1000);
  stop.addEventListener("abort", () => recorder.stop());
  if (stop.aborted) recorder.stop();
  return recorded.finally(() => clearTimeout(timer));
}

/**
 * Trimmed and levelled, as WAV: browsers record in formats that other browsers cannot play.
 * It leaves out what comes before `from` seconds.
 */
export async function preparedSound(file: Blob, from = 0): Promise<Blob> {
  const sound = await new OfflineAudioContext(1, 1, RATE)
    .decodeAudioData(await file.arrayBuffer())
    .catch(() => null);
  if (!sound) throw new InputError(text.prompts.notSound);
  const mixer = new OfflineAudioContext(1, sound.length, RATE);
  const source = new AudioBufferSourceNode(mixer, { buffer: sound });
  source.connect(mixer.destination);
  source.start(0, Math.max(0, from));
  const samples = (await mixer.startRendering()).getChannelData(0);

  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  if (peak < SILENCE) throw new InputError(text.prompts.silent);
  const isHeard = (sample: number) => Math.abs(sample) > peak * QUIET;
  const heard = samples.subarray(
    Math.max(0, samples.findIndex(isHeard) - MARGIN * RATE),
    samples.findLastIndex(isHeard) + MARGIN * RATE,
  );
  if (heard.length > MAX_SECONDS * RATE) {
    throw new InputError(say(text.prompts.tooLong, { seconds: MAX_SECONDS }));
  }
  return wave(Int16Array.from(heard, (sample) => (sample / peak) * LOUDEST * 0x7fff));
}

function wave(samples: Int16Array<ArrayBuffer>): Blob {
  const size = samples.byteLength;
  const [pcm, channels, bytes] = [1, 1, 2];
  const format = [
    Uint32Array.of(16),
    Uint16Array.of(pcm, channels),
    Uint32Array.of(RATE, RATE * bytes),
    Uint16Array.of(bytes, bytes * 8),
  ];
  const data = ["data", Uint32Array.of(size), samples];
  return new Blob(["RIFF", Uint32Array.of(36 + size), "WAVEfmt ", ...format, ...data], {
    type: "audio/wav",
  });
}
