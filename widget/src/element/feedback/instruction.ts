import type { Language } from "../../languages";
import type { Turn } from "../run";
import { type Phrase, phrase, quoteItem } from "./phrase";

/** Why an item cannot be dictated. */
export type Silence = "soundOff" | "noVoice";

/** What to ask of the learner as a turn begins. It never gives a hidden item away in writing. */
export function instructionFor(turn: Turn, language: Language, silence: Silence | null): Phrase {
  const { speech } = language;
  const { mode, part } = turn;
  const item = quoteItem(turn.item, turn.entry.audio);
  const heard = { ...item, shown: "" };
  if (mode === "dictation" && silence) return phrase(language, speech[silence]);
  if (mode === "memory" || mode === "dictation") {
    if (part) return phrase(language, speech.nextHiddenLetter);
    return [...phrase(language, speech[mode]), heard];
  }
  if (part === null) return phrase(language, speech[mode], { item });
  const first = turn.item.kind === "number" ? speech.firstDigit : speech.firstLetter;
  const letter = quoteItem(turn.expected);
  return phrase(language, part === 0 ? first : speech.nextLetter, { item, letter });
}
