/** The two ways of making a sound. Each always ends, and tells whether anything was heard. */

/** `blocked`: the browser allows no sound until the page has been touched. */
export type Playback = "played" | "failed" | "blocked" | "stopped";

interface Performance {
  /** Says that it is sounding, and should be heard from again within this many milliseconds. */
  sounding(withinMs: number): void;
  settle(playback: Playback): void;
}

const SPEECH_RATE = 0.9;
/** How long a sound may take to start, or a recording may stall. */
const STALL_MS = 5000;
/** An utterance that ends sooner was not heard: a listed voice need not be installed. */
const SHORTEST_UTTERANCE_MS = 150;
const LONGEST_UTTERANCE_MS = 20_000;

/** Safari lets an element play unprompted once it has played after a tap, so there is only one. */
let player: HTMLAudioElement | undefined;

/** Only a local voice will do: the others send the text to their maker's servers. */
export function deviceVoice(language: string): SpeechSynthesisVoice | undefined {
  const voices = (globalThis.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && voice.lang.split(/[-_]/)[0] === language,
  );
  return voices.find((voice) => voice.default) ?? voices[0];
}

export function play(address: string, signal: AbortSignal): Promise<Playback> {
  player ??= Object.assign(new Audio(), { preload: "none" });
  const audio = player;
  // The player outlives every exercise, and must hold on to none.
  const listening = new AbortController();
  const over = { signal: listening.signal };
  const start = ({ sounding, settle }: Performance) => {
    audio.addEventListener("timeupdate", () => sounding(STALL_MS), over);
    audio.addEventListener("ended", () => settle("played"), over);
    audio.addEventListener("error", () => settle("failed"), over);
    audio.src = address;
    audio.play().catch(({ name }) => settle(name === "NotAllowedError" ? "blocked" : "failed"));
  };
  return perform(signal, start, () => audio.pause()).finally(() => listening.abort());
}

export function synthesise(
  text: string,
  voice: SpeechSynthesisVoice,
  signal: AbortSignal,
): Promise<Playback> {
  const start = ({ sounding, settle }: Performance) => {
    const utterance = new SpeechSynthesisUtterance(text);
    const asked = performance.now();
    Object.assign(utterance, { voice, lang: voice.lang, rate: SPEECH_RATE });
    utterance.onstart = () => sounding(LONGEST_UTTERANCE_MS);
    utterance.onend = () =>
      settle(performance.now() - asked < SHORTEST_UTTERANCE_MS ? "failed" : "played");
    utterance.onerror = ({ error }) => settle(error === "not-allowed" ? "blocked" : "failed");
    speechSynthesis.speak(utterance);
  };
  return perform(signal, start, () => speechSynthesis.cancel());
}

/** Runs `start` until it reports back. If it falls silent or the signal fires, `stop` is called. */
function perform(
  signal: AbortSignal,
  start: (performance: Performance) => void,
  stop: () => void,
): Promise<Playback> {
  if (signal.aborted) return Promise.resolve("stopped");
  return new Promise((resolve) => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isOver = false;
    const settle = (playback: Playback) => {
      isOver = true;
      clearTimeout(timer);
      signal.removeEventListener("abort", interrupt);
      resolve(playback);
    };
    const cut = (playback: Playback) => {
      settle(playback);
      stop();
    };
    const interrupt = () => cut("stopped");
    const sounding = (withinMs: number) => {
      clearTimeout(timer);
      if (!isOver) timer = setTimeout(() => cut("failed"), withinMs);
    };
    signal.addEventListener("abort", interrupt);
    sounding(STALL_MS);
    start({ sounding, settle });
  });
}
