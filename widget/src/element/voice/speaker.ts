import type { Phrase, Piece } from "../feedback/phrase";
import { clipName } from "./clips";

/** `blocked`: the browser allows no sound until the page has been touched. */
type Playback = "played" | "failed" | "blocked";

const SPEECH_RATE = 0.9;
/** One voice for the page, so that several exercises never talk over each other. */
let talking: Speaker | undefined;
/** Safari lets an element play unprompted once it has played after a tap, so there is only one. */
let player: HTMLAudioElement | undefined;

/** Says phrases with the teacher's recording, else the device's own voice, else bundled clips. */
export class Speaker {
  private speech = new AbortController();
  private queue = Promise.resolve();
  private readonly brokenRecordings = new Set<string>();

  /** `onChange` is called when `canSay` may have a new answer. */
  constructor(private readonly onChange: () => void) {}

  connect(signal: AbortSignal): void {
    globalThis.speechSynthesis?.addEventListener("voiceschanged", this.onChange, { signal });
    signal.addEventListener("abort", () => this.hush());
  }

  canSay(piece: Piece): boolean {
    return this.hasRecording(piece) || piece.clips.length > 0 || !!deviceVoice(piece.language);
  }

  /** Says the phrase once what is already being said has ended. */
  say(phrase: Phrase): void {
    if (talking !== this) talking?.hush();
    talking = this;
    const { signal } = this.speech;
    this.queue = this.queue.then(async () => {
      for (const piece of joinNeighbours(phrase)) {
        if (signal.aborted || (await this.sayPiece(piece, signal)) === "blocked") return;
      }
    });
  }

  hush(): void {
    this.speech.abort();
    this.speech = new AbortController();
    if (talking === this) talking = undefined;
  }

  private hasRecording({ recording }: Piece): boolean {
    return !!recording && !this.brokenRecordings.has(recording);
  }

  private async sayPiece(piece: Piece, signal: AbortSignal): Promise<Playback> {
    if (this.hasRecording(piece)) {
      const playback = await play(piece.recording!, signal);
      if (playback !== "failed") return playback;
      this.brokenRecordings.add(piece.recording!);
      this.onChange();
    }
    const voice = deviceVoice(piece.language);
    let playback = voice ? await synthesise(piece.spoken, voice, signal) : "failed";
    if (playback !== "failed") return playback;
    for (const text of piece.clips) {
      const name = clipName(piece.language, text);
      playback = await play(new URL(`./voice/${name}.mp3?no-inline`, import.meta.url).href, signal);
    }
    return playback;
  }
}

/** Only a local voice will do: the others send the text to their maker's servers. */
function deviceVoice(language: string): SpeechSynthesisVoice | undefined {
  const voices = (globalThis.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && voice.lang.split(/[-_]/)[0] === language,
  );
  return voices.find((voice) => voice.default) ?? voices[0];
}

/** A device's voice sounds natural only when it is given the whole sentence. */
function joinNeighbours(phrase: Phrase): Phrase {
  const joined: Phrase = [];
  for (const piece of phrase.filter(({ spoken }) => /[\p{L}\p{N}]/u.test(spoken))) {
    const last = joined.at(-1);
    if (last?.language === piece.language && !last.recording && !piece.recording) {
      last.spoken += ` ${piece.spoken}`;
      last.clips = [...last.clips, ...piece.clips];
    } else {
      joined.push({ ...piece });
    }
  }
  return joined;
}

/** Runs `start` until it reports back, or until the signal calls `stop`. */
function perform(
  signal: AbortSignal,
  start: (settle: (playback: Playback) => void) => void,
  stop: () => void,
): Promise<Playback> {
  if (signal.aborted) return Promise.resolve("blocked");
  return new Promise((resolve) => {
    const interrupt = () => {
      resolve("blocked");
      stop();
    };
    signal.addEventListener("abort", interrupt);
    start((playback) => {
      signal.removeEventListener("abort", interrupt);
      resolve(playback);
    });
  });
}

function play(address: string, signal: AbortSignal): Promise<Playback> {
  player ??= Object.assign(new Audio(), { preload: "none" });
  const audio = player;
  // The player outlives every exercise, and must hold on to none.
  const listening = new AbortController();
  const over = { signal: listening.signal };
  return perform(
    signal,
    (settle) => {
      audio.addEventListener("ended", () => settle("played"), over);
      audio.addEventListener("error", () => settle("failed"), over);
      audio.src = address;
      audio.play().catch(({ name }) => settle(name === "NotSupportedError" ? "failed" : "blocked"));
    },
    () => audio.pause(),
  ).finally(() => listening.abort());
}

function synthesise(
  text: string,
  voice: SpeechSynthesisVoice,
  signal: AbortSignal,
): Promise<Playback> {
  return perform(
    signal,
    (settle) => {
      const utterance = new SpeechSynthesisUtterance(text);
      Object.assign(utterance, { voice, lang: voice.lang, rate: SPEECH_RATE });
      utterance.onend = () => settle("played");
      utterance.onerror = ({ error }) => settle(error === "not-allowed" ? "blocked" : "failed");
      speechSynthesis.speak(utterance);
    },
    () => speechSynthesis.cancel(),
  );
}
