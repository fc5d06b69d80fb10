/** The judge's stages: tidy the ink, sort out its marks, read it, apply the rule, then align it. */
import { appraise, together } from "./align/neatness";
import { rounded } from "./align/place";
import { Tracing } from "./align/track";
import { InputError } from "./errors";
import type { Ink } from "./ink/ink";
import { type Marked, mark } from "./ink/marked";
import { segment } from "./ink/segment";
import { tidy } from "./ink/tidy";
import type { Networks, Task } from "./readers/network";
import { readWord } from "./readers/words";
import type { Item } from "./script/item";
import { readAnything } from "./verdict/anything";
import { judgeCharacter } from "./verdict/character";
import { evidenceOn, readingOf } from "./verdict/character-reading";
import { shorthandIssue } from "./verdict/dots";
import { harakatIssues, looksLikeHarakah } from "./verdict/harakat";
import { joinIssues } from "./verdict/joins";
import { judgeNumber } from "./verdict/number";
import type { Finding } from "./verdict/rule";
import type { Issue, Reading, Rules, Verdict } from "./verdict/verdict";
import { judgeWord } from "./verdict/word";
import { likeliestWord, readingOfWord } from "./verdict/word-reading";

/**
 * What may be read. `letters` is the isolated forms. Digits collide with letters (١ ا, ٥ ه), so
 * `any`, which takes the surest of a letter, a number and a word, reads those two as letters.
 */
export const SETS = ["letters", "forms", "digits", "words", "any"] as const;
export type ReadingSet = (typeof SETS)[number];

const MOST_PLACES = 12;
const NOTHING: Reading = { text: null, form: null, confidence: 0 };

export function tasksForSet(set: ReadingSet): Task[] {
  if (!SETS.includes(set)) throw new InputError(`The set must be one of ${SETS.join(", ")}.`);
  if (set === "any") return ["characters", "words"];
  return [set === "words" ? "words" : "characters"];
}

export function taskForItem(item: Item): Task {
  return item.kind === "word" ? "words" : "characters";
}

export function recognize(ink: Ink, set: ReadingSet, networks: Networks): Reading {
  tasksForSet(set);
  const strokes = ink.strokes.length > 0 && tidy(ink);
  if (!strokes) return NOTHING;
  if (set === "any") return readAnything(ink, strokes, networks);
  const segments = segment(strokes, set === "words");
  if (set !== "words")
    return readingOf(evidenceOn(set, segments, ink, networks("characters")), set, segments);
  const evidence = readWord(segments, networks("words"));
  return readingOfWord(likeliestWord(evidence), evidence);
}

export function grade(item: Item, ink: Ink, rules: Rules, networks: Networks): Verdict {
  const wrong = (reading: Reading, issues: Issue[]): Verdict => ({
    expected: item.text,
    ...reading,
    correct: false,
    neatness: null,
    issues,
  });
  if (ink.strokes.length === 0) return wrong(NOTHING, [{ code: "empty" }]);
  const strokes = tidy(ink, item.text.length);
  if (!strokes) return wrong(NOTHING, [{ code: "unreadable" }]);

  const { reading, faults, parts } = find(item, { ...ink, strokes }, rules, networks);
  const lacksLetter = faults.some((fault) => fault.code === "spelling" && fault.written === null);
  if (rules.joins && item.kind === "word" && !lacksLetter) {
    // A bad join changes its letters' looks, so it comes before what the network made of them.
    const joins = joinIssues(parts[0]!.marked, faults.length === 0, ink.input);
    if (joins.length > 0) return wrong(reading, joins);
  }
  if (faults.length > 0) {
    const harakah = otherHarakah(parts[0]?.marked, { ...ink, strokes }, rules, networks);
    return wrong(reading, harakah ? [harakah] : faults);
  }
  const ruledOut = againstTheRules(item, parts, ink, rules);
  if (ruledOut.length > 0) return wrong(reading, ruledOut);

  const { neatness, advice } = together(
    parts.map(({ marked, indexes }) => appraise(marked, ink, item, indexes)),
  );
  const pen = advice.filter(({ code }) => code === "direction" || code === "order");
  if (rules.strokeOrder && pen.length > 0) return wrong(reading, pen);
  return { expected: item.text, ...reading, correct: true, neatness, issues: advice };
}

/** The letter or word as it was marked, or each digit of a number. */
type Parts = { marked: Marked; indexes?: number[] }[];

/** The odds on each kind of rival, which `mashq calibrate` fits the thresholds to. */
export function oddsOn(
  item: Item,
  ink: Ink,
  rules: Rules,
  networks: Networks,
): Finding["odds"] | null {
  const strokes = ink.strokes.length > 0 && tidy(ink, item.text.length);
  return strokes ? find(item, { ...ink, strokes }, rules, networks).odds : null;
}

function find(
  item: Item,
  ink: Ink,
  { strictness, harakat }: Rules,
  networks: Networks,
): Finding & { parts: Parts } {
  if (item.kind === "number") {
    const finding = judgeNumber(item, ink.strokes, strictness, networks);
    return { ...finding, parts: finding.digits };
  }
  const marked = mark(item, ink.strokes, harakat === "graded" && item.kind !== "digit");
  if (item.kind !== "word")
    return { ...judgeCharacter(marked, ink, strictness, networks), parts: [{ marked }] };
  const finding = judgeWord(marked, strictness, networks("words"));
  return { ...finding, parts: [{ marked: finding.marked }] };
}

/** A kasra for a fatha is as spare as two dots, but "too many dots" would tell the learner nothing. */
function otherHarakah(
  marked: Marked | undefined,
  ink: Ink,
  rules: Rules,
  networks: Networks,
): Issue | undefined {
  if (!marked || rules.harakat === "graded") return;
  const spare = marked.roles.roles.filter(({ slot }) => !slot);
  const isShown = marked.layout.slots.some(({ holds }) => holds === "harakah");
  if (!isShown || spare.length !== 1 || !looksLikeHarakah(spare[0]!)) return;
  const { faults, parts } = find(marked.item, ink, { ...rules, harakat: "graded" }, networks);
  const issues = faults.length > 0 ? [] : harakatIssues(parts[0]!.marked);
  return issues.find(({ code, place }) => code === "harakah-wrong" && place.length === 1);
}

/** What is wrong with writing that is the item, but not as the teacher wants it. */
function againstTheRules(item: Item, parts: Parts, ink: Ink, rules: Rules): Issue[] {
  const { marked } = parts[0]!;
  const shorthand = !rules.dotShorthand && shorthandIssue(marked);
  if (shorthand) return [shorthand];
  const harakat = rules.harakat === "graded" ? harakatIssues(marked, ink.board) : [];
  if (harakat.length > 0 || rules.mode !== "trace" || !ink.board) return harakat;
  const traced = parts.flatMap((part) => part.marked.bare.strokes);
  const departure = new Tracing(item, ink.board, ink.input).departure(traced);
  return departure
    ? [{ code: "off-track", place: departure.slice(0, MOST_PLACES).map(rounded) }]
    : [];
}
