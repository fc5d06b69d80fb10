import { parseItem } from "../../../../sdk/src/core";
import { ALPHABET, syllablesOf } from "../../../../sdk/src/curriculum";
import type { Language } from "../../languages";
import type { Turn } from "../run";
import type { Trouble } from "../voice/speaker";
import { type Phrase, phrase, quoteItem, sentences } from "./phrase";

/** Why an item that is dictated is not heard. */
export type Silence = "soundOff" | Trouble;

/** The item as it is said and not shown. A letter's name does not tell its form, so that follows. */
export function dictated({ item, entry }: Turn, language: Language): Phrase {
  const name = { ...quoteItem(item, entry.audio), shown: "" };
  if (item.form === "isolated") return [name];
  return [name, ...phrase(language, ` ${language.speech.positions[item.form]}`)];
}

/** A letter is met by tracing it, so that is when its sound is said. */
function introduction({ kind, mode, item, entry }: Turn, language: Language): Phrase {
  if (kind !== "character" || mode !== "trace" || !ALPHABET.includes(item.display)) return [];
  const letter = quoteItem(item, entry.audio);
  const sound = quoteItem(parseItem(syllablesOf(item.text)[0]));
  return unshown(phrase(language, language.speech.sound, { letter, sound }));
}

function unshown(said: Phrase): Phrase {
  return said.map((piece) => ({ ...piece, shown: "" }));
}

/** What to ask of the learner as a turn begins. It never gives a hidden item away in writing. */
export function instructionFor(turn: Turn, language: Language): Phrase {
  const { speech } = language;
  const { kind, mode, part } = turn;
  const say = (template: string, values = {}) => phrase(language, template, values);
  const isHidden = mode === "memory" || mode === "dictation";
  const item = quoteItem(turn.item, turn.entry.audio);
  const letter = quoteItem(turn.expected);
  const heard = dictated(turn, language);
  if (kind === "phrase") {
    const [opening, whole] = part ? [speech.nextWord, []] : [speech.firstWord, heard];
    const word = { ...letter, ...(isHidden && { shown: "" }) };
    return [...whole, ...say(opening[isHidden ? mode : "shown"], { word })];
  }
  if (kind === "row" && part) return say(speech.nextCopy);
  if (kind === "row" && mode === "copy") return say(speech.row, { item });
  if (kind === "missing" && mode === "trace") return say(speech.trace, { item: letter });
  if (kind === "missing" || (kind === "join" && (mode === "copy" || mode === "memory"))) {
    const look = mode === "memory" ? say(speech.memory) : [];
    return [...sentences(language, look, say(speech[kind])), ...heard];
  }
  if (isHidden) return part ? say(speech.nextHiddenLetter) : [...say(speech[mode]), ...heard];
  if (part === null || kind === "row") {
    const position = unshown(heard.slice(1));
    return [...introduction(turn, language), ...say(speech[mode], { item }), ...position];
  }
  const first = turn.item.kind === "number" ? speech.firstDigit : speech.firstLetter;
  return say(part === 0 ? first : speech.nextLetter, { item, letter });
}

/** Says why a dictated item is not heard, and what the learner can do. */
export function silenceNotice(
  turn: Turn,
  language: Language,
  silence: Silence,
  isShown: boolean,
): Phrase {
  const { silence: reasons, wayOn } = language.speech;
  const ways = {
    soundOff: "either",
    failed: "either",
    blocked: "listen",
    noVoice: "unheard",
  } as const;
  const way = wayOn[isShown ? "look" : ways[silence]];
  const notice = sentences(language, phrase(language, reasons[silence]), phrase(language, way));
  // Reading the notice aloud is itself the tap that a browser waits for.
  return silence === "noVoice" ? notice : [...notice, ...dictated(turn, language).slice(0, 1)];
}
