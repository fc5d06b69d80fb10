import { starsFor } from "../../../../sdk/src/core";
import type { Language } from "../../languages";
import type { Run } from "../run";
import { type Phrase, phrase, sentences } from "./phrase";

/** What to say of a right answer. It claims no more than the answer's `neatness` has earned. */
export function praiseFor(
  run: Run,
  neatness: number | null,
  tip: Phrase,
  language: Language,
): Phrase {
  const { speech } = language;
  const say = (template: string) => phrase(language, template);
  if (run.stars === 0) return say(speech.rightButShown);
  if (tip.length > 0) return sentences(language, say(speech.advice), tip);
  if (neatness != null && neatness < run.tally.neatness!) return say(speech.keptNeater);
  const praises = speech.praise[neatness == null ? 0 : starsFor(neatness) - 1]!;
  return say(praises[(run.attempts.length - 1) % praises.length]!);
}
