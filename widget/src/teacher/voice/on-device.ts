import { createStore, del, entries, set } from "idb-keyval";
import { InputError } from "../../../../sdk/src/core";
import type { Voice } from "../../../../sdk/src/sharing";
import { text } from "../text";
import type { VoiceStore } from "./recordings";

/** As bytes, since Safari's private windows store no Blob. */
type Kept = { madeAt: number; bytes: ArrayBuffer };

/** The voice of an editor that has no server. */
export function voiceOnDevice(): VoiceStore {
  const store = createStore("mashq-voice", "recordings");
  const addresses = new Map<string, string>();
  const addressOf = ([said, { madeAt, bytes }]: [string, Kept]) => {
    const key = said + madeAt;
    if (!addresses.has(key)) {
      addresses.set(key, URL.createObjectURL(new Blob([bytes], { type: "audio/wav" })));
    }
    return [said, addresses.get(key)];
  };
  const load = async (): Promise<Voice> => {
    try {
      return Object.fromEntries((await entries<string, Kept>(store)).map(addressOf));
    } catch {
      return {}; // The editor is whole without IndexedDB, and `keep` says what it cannot do.
    }
  };
  const keep = async (said: string, sound: Blob | null): Promise<Voice> => {
    try {
      if (sound) await set(said, { madeAt: Date.now(), bytes: await sound.arrayBuffer() }, store);
      else await del(said, store);
    } catch {
      throw new InputError(text.voice.notKept);
    }
    // Safari otherwise erases it after a week unused.
    navigator.storage?.persist?.().catch(() => false);
    return load();
  };
  return { load, keep };
}
