/** What ink counts as when a learner writes more than the step asks for. */
import { boxOf, longerSide } from "../ink/geometry";
import type { Ink, Stroke } from "../ink/ink";
import { isJoined, parseItem } from "../script/item";
import { spell } from "../script/letters";
import { differences } from "../script/spelling";
import { outcomeOf, type Verdict } from "../verdict/verdict";
import type { Exercise } from "./exercise";
import { entryAt, isSeries, kindOf, type Question, rulesAt, type Step, untracked } from "./steps";

export type Judged = Question & { verdict: Verdict };

/** A whole word can pass for its first letter, but never this neatly. */
const NEAT_LETTER = 0.7;
/** Nor does one letter pass for a short word this neatly. */
const NEAT_WORD = 0.6;
/** The confidence of a sure reading. */
const LETTER_READ = 0.9;
const WORD_READ = 0.7;
/** Ink that stands apart is a copy of its own if it is this share of the largest. */
const COPY_SIZE = 0.6;

/** The whole word, where this step asks for one of its letters. */
function wordAround(exercise: Exercise, { item, part }: Step): Question | null {
  const entry = entryAt(exercise, item);
  const kind = kindOf(exercise, entry);
  if (kind !== "missing" && (part === null || isSeries(kind))) return null;
  const step = { item, part: null };
  return { step, item: parseItem(entry.text), rules: untracked(rulesAt(exercise, step)) };
}

/** Unless ink is plainly the letter that was asked for, it may be the whole word, written joined. */
export function secondQuestion(exercise: Exercise, { step, verdict }: Judged): Question | null {
  return (verdict.neatness ?? 0) < NEAT_LETTER ? wordAround(exercise, step) : null;
}

/** Which of the two verdicts stands. A word that is wrong costs one try, of the letter that was due. */
export function standingOf(letter: Judged, word: Judged): Judged {
  const { correct, text, confidence, neatness } = word.verdict;
  const [read, asked] = [spell(text ?? ""), spell(word.item.text)];
  const mistakes = differences(read, asked).length;
  if (read.length < 2) return letter;
  if (!correct) {
    const isTryAtWord = confidence >= WORD_READ && mistakes <= 1 && !letter.verdict.correct;
    const isWrong = isTryAtWord && outcomeOf(word.verdict) === "wrong";
    return isWrong ? { ...word, step: letter.step } : letter;
  }
  if (mistakes === 0 && confidence >= WORD_READ) return word;
  // A missing letter is seldom answered with its word, so only a sure reading will do.
  if (letter.step.part === null) return letter;
  // Told to expect a word of two letters, the judge sometimes finds both in one.
  const isSeveral =
    word.item.kind === "number" ||
    Math.min(read.length, asked.length) > 2 ||
    neatness! >= NEAT_WORD ||
    (mistakes === 0 && letter.verdict.confidence < LETTER_READ);
  return isSeveral && neatness! > (letter.verdict.neatness ?? -1) ? word : letter;
}

/** Several copies of a row's letter at once are no mistake in the letter, so they cost no try. */
export function allowingForCopies(exercise: Exercise, judged: Judged, ink: Ink): Judged {
  const { step, item, verdict } = judged;
  const isInRow = entryAt(exercise, step.item).drill === "row" && !isJoined(item);
  if (!isInRow || outcomeOf(verdict) !== "wrong" || copiesIn(ink) < 2) return judged;
  return { ...judged, verdict: { ...verdict, issues: [{ code: "unreadable" }] } };
}

function copiesIn({ strokes }: Ink): number {
  const groups: Stroke[][] = [];
  let reach = -Infinity;
  const boxed = strokes.map((stroke) => ({ stroke, ...boxOf([stroke]) }));
  for (const { stroke, left, right } of boxed.sort((one, other) => one.left - other.left)) {
    if (left > reach) groups.push([]);
    groups.at(-1)!.push(stroke);
    reach = Math.max(reach, right);
  }
  const sizes = groups.map((group) => longerSide(boxOf(group)));
  const largest = Math.max(...sizes);
  return sizes.filter((size) => size >= COPY_SIZE * largest).length;
}
