/** Reads ink with nothing known about it: a letter, a number or a joined word. */
import { leastBy } from "../ink/geometry";
import type { Ink, Stroke } from "../ink/ink";
import { segment } from "../ink/segment";
import { readCharacter } from "../readers/characters";
import type { Networks } from "../readers/network";
import { readWord } from "../readers/words";
import { characterOf, DIGITS, spell } from "../script/letters";
import { evidenceOn, readingOf } from "./character-reading";
import { readNumber } from "./number";
import type { Reading } from "./verdict";
import { likeliestWord, readingOfWord } from "./word-reading";

/** A word or number read more surely than this is not one character, whatever that looks like. */
const SEVERAL = 0.3;
const SURE_NUMBER = 0.7;

export function readAnything(ink: Ink, strokes: Stroke[], networks: Networks): Reading {
  const evidence = readWord(segment(strokes, true), networks("words"));
  const word = readingOfWord(likeliestWord(evidence), evidence);
  const number = readNumber(strokes, networks);
  const isWord = spell(word.text ?? "").length > 1 && word.confidence > SEVERAL;
  const isNumber = (number.text?.length ?? 0) > 1 && number.confidence > SURE_NUMBER;
  if (isNumber) return number;
  if (isWord) return word;
  const segments = segment(strokes);
  const { characters } = readCharacter(strokes, networks("characters"));
  const [top] = leastBy([...characters], ([, forms]) => -Math.max(...Object.values(forms)));
  const set = DIGITS.includes(top) && !characterOf(top).twin ? "digits" : "forms";
  return readingOf(evidenceOn(set, segments, ink, networks("characters")), set, segments);
}
