import { type Exercise, TATWEEL } from "../core";

/** A teacher's recordings, which serve every exercise: an address for each item's text. */
export type Voice = Record<string, string>;

/** A harakah that the long vowel after it makes plain: بَا is با. */
const BEFORE_ITS_LONG_VOWEL = /\u064e(?=ا)|\u064f(?=و(?!\p{M}))|\u0650(?=ي(?!\p{M}))/gu;

function asSaid(text: string): string {
  return text.replace(BEFORE_ITS_LONG_VOWEL, "");
}

/** Gives each item that has no recording of its own the one of its text. */
export function withVoice(exercise: Exercise, voice: Voice): Exercise {
  const bySound = new Map(Object.entries(voice).map(([text, audio]) => [asSaid(text), audio]));
  const items = exercise.items.map((item) => {
    const said = asSaid(item.text);
    // A form is said after the recording, so a letter's serves all its forms.
    const lone = bySound.get(said.replaceAll(TATWEEL, ""));
    const audio = item.audio ?? voice[item.text] ?? bySound.get(said) ?? lone;
    return audio ? { ...item, audio } : item;
  });
  return { ...exercise, items };
}
