import { InputError } from "../../../../sdk/src/core";
import { text } from "../text";
import type { Draft } from "./draft";

/** A message with no draft asks for one. */
interface Message {
  draft?: Draft;
  session?: string;
  /** A prompt is being recorded or uploaded. */
  uploading?: boolean;
}

/** What the new window begins with. */
export type Wish = "air" | "prompts" | "voice";

const PATIENCE = 5000;

/** Moodle's picker frame is given neither. A browser that will not say is taken to refuse. */
export function isAllowedHere(device: "camera" | "microphone"): boolean {
  const { featurePolicy } = document as {
    featurePolicy?: { allowsFeature(name: string): boolean };
  };
  return window === top || !!featurePolicy?.allowsFeature(device);
}

/** The same editor in another window, where the camera and microphone work. */
export class Twin {
  constructor(
    readonly other: Window,
    private readonly session?: string,
  ) {}

  static open(address: string, session: string): Twin {
    const other = window.open(address, "_blank", "popup,width=1100,height=720");
    if (!other) throw new InputError(text.editor.windowBlocked);
    return new Twin(other, session);
  }

  send(draft?: Draft, uploading = false): void {
    const message: Message = { draft, uploading, session: this.session };
    this.other.postMessage(message, location.origin);
  }

  listen(receive: (message: Message) => void, signal: AbortSignal): void {
    const onMessage = ({ source, origin, data }: MessageEvent<Message>) => {
      if (source === this.other && origin === location.origin) receive(data);
    };
    window.addEventListener("message", onMessage, { signal });
  }
}

/** Takes the draft and the session from the editor that opened this window, if one did. */
export function joinOpener(): Promise<{ twin: Twin; draft: Draft; session: string } | null> {
  if (!window.opener) return Promise.resolve(null);
  const twin = new Twin(window.opener);
  const signal = AbortSignal.timeout(PATIENCE);
  return new Promise((resolve) => {
    signal.addEventListener("abort", () => resolve(null));
    twin.listen(({ draft, session }) => {
      if (!draft || !session) return;
      resolve({ twin, draft, session });
    }, signal);
    twin.send();
  });
}
