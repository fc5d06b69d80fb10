/** The voice clips and pictures that come with the lessons' items. */
import {
  type ExerciseItem,
  isJoined,
  isPhrase,
  parsePhrase,
  partsOf,
  spell,
  TATWEEL,
} from "../core";
import { ALPHABET, syllablesOf } from "./syllables";
import { WORD_PICTURES } from "./vocabulary";

/** Every syllable, word and sentence that has a clip of its own. */
export const SPOKEN_ITEMS: readonly string[] = [
  ...new Set([
    ...ALPHABET.flatMap(syllablesOf),
    ...Object.keys(WORD_PICTURES),
    ...Object.keys(WORD_PICTURES)
      .filter(isPhrase)
      .flatMap((text) => parsePhrase(text).words.map(({ display }) => display)),
  ]),
];

/** What stands for the language in the name of an item's clip. */
export const ITEM_VOICE = "item";

/** Named by a hash (FNV-1a) of its words, so that a reworded sentence never plays an old clip. */
export function clipName(voice: string, text: string): string {
  let hash = 0x811c9dc5;
  for (const character of text) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return `${voice}-${(hash >>> 0).toString(36)}`;
}

/** A vowel or tanwin. Adding one at the end of a word would have it heard as another. */
const VOWEL = /[\u064b-\u0650]/u;
const BY_LETTERS = new Map<string, string[]>();
for (const text of SPOKEN_ITEMS) {
  BY_LETTERS.set(lettersIn(text), [...(BY_LETTERS.get(lettersIn(text)) ?? []), text]);
}

function lettersIn(text: string): string {
  return text.replace(/[^\p{L} ]|ـ/gu, "");
}

/** The harakat on each letter. */
function harakatIn(text: string): string[] {
  return [...text.replaceAll(TATWEEL, "").matchAll(/\p{L}(\p{M}*)/gu)].map(([, marks]) => marks!);
}

/** Which of `SPOKEN_ITEMS` says this text. It may lack harakat, but must have no others. */
export function spokenItemFor(text: string): string | undefined {
  // A glyph with no harakah is said by its name.
  if (spell(text.replaceAll(TATWEEL, "")).length === 1) return undefined;
  const typed = harakatIn(text);
  const isSaidBy = (spoken: string) => {
    const full = harakatIn(spoken);
    const endsAlike = VOWEL.test(full.at(-1)!) === VOWEL.test(typed.at(-1)!);
    return endsAlike && typed.every((marks, at) => [...marks].every((m) => full[at]!.includes(m)));
  };
  return BY_LETTERS.get(lettersIn(text))?.find(isSaidBy);
}

/** The name of an emoji's drawing, in the built folder `pictures`. */
export function pictureName(emoji: string): string {
  return emoji.codePointAt(0)!.toString(16);
}

/** A lesson's word or sentence brings its picture to a drill, and to a phrase, in any exercise. */
export function builtInPictureOf({ text, drill, picture }: ExerciseItem): string | undefined {
  const emoji = !picture && (drill || isPhrase(text)) && WORD_PICTURES[text];
  return emoji ? pictureName(emoji) : undefined;
}

/** Whether only some exercises load this built file. */
export function isItemMedia(file: string): boolean {
  return file.startsWith(`voice/${ITEM_VOICE}-`) || file.startsWith("pictures/");
}

/** The built files of that kind which this item may load. */
export function mediaOf(entry: ExerciseItem): string[] {
  const texts = [
    entry.text,
    ...partsOf(entry)
      .filter(isJoined)
      .map(({ display }) => display),
  ];
  // A letter is introduced with its sound.
  if (ALPHABET.includes(entry.text)) texts.push(syllablesOf(entry.text)[0]!);
  const spoken = texts.flatMap((text) => spokenItemFor(text) ?? []);
  const picture = builtInPictureOf(entry);
  return [
    ...spoken.map((text) => `voice/${clipName(ITEM_VOICE, text)}.mp3`),
    ...(picture ? [`pictures/${picture}.svg`] : []),
  ];
}
