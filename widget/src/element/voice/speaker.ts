import { clipName } from "../../../../sdk/src/curriculum";
import type { Phrase, Piece } from "../feedback/phrase";
import { deviceVoice, type Playback, play, synthesise } from "./sounds";

/** Why something was not heard: nothing can say it, saying it failed, or a tap must come first. */
export type Trouble = "noVoice" | "failed" | "blocked";

/** One voice for the page, so that several exercises never talk over each other. */
let talking: Speaker | undefined;

/** Says phrases with the teacher's recording, else the bundled clips, else the device's voice. */
export class Speaker {
  private speech = new AbortController();
  private queue = Promise.resolve();
  private isBlocked = false;
  /** What failed when it was last tried. */
  private readonly unheard = new Set<string>();

  /** `onChange` is called when `troubleWith` may have a new answer. */
  constructor(private readonly onChange: () => void) {}

  connect(signal: AbortSignal): void {
    globalThis.speechSynthesis?.addEventListener("voiceschanged", this.onChange, { signal });
    signal.addEventListener("abort", () => this.hush());
  }

  troubleWith(piece: Piece): Trouble | null {
    if (waysToSay(piece).length === 0) return "noVoice";
    if (this.unheard.has(piece.spoken)) return "failed";
    return this.isBlocked ? "blocked" : null;
  }

  /** Says the phrase once what is already being said has ended. */
  say(phrase: Phrase): void {
    if (talking !== this) talking?.hush();
    talking = this;
    const { signal } = this.speech;
    this.queue = this.queue.then(async () => {
      for (const piece of phrase.filter(({ spoken }) => /[\p{L}\p{N}]/u.test(spoken))) {
        const playback = await firstThatPlays(waysToSay(piece), signal);
        if (playback === "stopped") return;
        this.note(piece, playback);
        if (playback === "blocked") return;
      }
    });
  }

  hush(): void {
    this.speech.abort();
    this.speech = new AbortController();
    if (talking === this) talking = undefined;
  }

  private note(piece: Piece, playback: Playback): void {
    const before = this.troubleWith(piece);
    this.isBlocked = playback === "blocked";
    if (playback === "failed") this.unheard.add(piece.spoken);
    if (playback === "played") this.unheard.delete(piece.spoken);
    if (this.troubleWith(piece) !== before) this.onChange();
  }
}

type Way = (signal: AbortSignal) => Promise<Playback>;

function waysToSay({ recording, clips, language, voice = language, spoken }: Piece): Way[] {
  const ofDevice = deviceVoice(language);
  const ways: Way[] = [];
  if (recording) ways.push((signal) => play(recording, signal));
  if (clips.length > 0) ways.push((signal) => playClips(voice, clips, signal));
  if (ofDevice) ways.push((signal) => synthesise(spoken, ofDevice, signal));
  return ways;
}

async function firstThatPlays(ways: Way[], signal: AbortSignal): Promise<Playback> {
  for (const way of ways) {
    const playback = await way(signal);
    if (playback !== "failed") return playback;
  }
  return "failed";
}

async function playClips(voice: string, texts: string[], signal: AbortSignal): Promise<Playback> {
  for (const text of texts) {
    const name = clipName(voice, text);
    const address = new URL(`./voice/${name}.mp3?no-inline`, import.meta.url);
    const playback = await play(address.href, signal);
    if (playback !== "played") return playback;
  }
  return "played";
}
