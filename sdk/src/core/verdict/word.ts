/** The verdict on a joined word: the rule, and then the place and name of each fault. */
import { departures } from "../align/path";
import { boxOf, leastBy } from "../ink/geometry";
import type { Stroke } from "../ink/ink";
import { type Marked, mark, misfitOf } from "../ink/marked";
import { HIGHEST_PRICE, PLAIN_PRICE, withDots } from "../ink/roles";
import type { Network } from "../readers/network";
import type { Flaw } from "../readers/shapes";
import { readWord, type WordEvidence } from "../readers/words";
import { type Dots, dotFamily, dotsOf, notation, spell } from "../script/letters";
import { differences, glyphAt, spliced, textOf, type Written, writtenAs } from "../script/spelling";
import { countedIssue, miscounted, seenIssue } from "./dots";
import { partIssue } from "./parts";
import { excesses, type Finding, type Odds, SURE } from "./rule";
import type { Issue, SpellingIssue, Strictness } from "./verdict";
import {
  type Candidate,
  likeliestWord,
  plainly,
  readingOfWord,
  type Variant,
  variantsOf,
} from "./word-reading";

/** What a unit of the dots' misfit weighs beside a unit of the network's log odds. */
const DOTS_WEIGHT = 1;
/** And a unit of gain along the taught path. */
const PATH_WEIGHT = 1.6;
/** The path does not overrule a network that is sure. */
const MOST_FROM_PATH = 9;
/** Dots are counted for this many of the likeliest rivals that differ in them. */
const MOST_COUNTED = 3;
/** Ink may be nothing that the network has a label for. */
const UNLIKE_ANYTHING = 0.1;
/** The log of the probability that an account of the mistakes needs, before it is told. */
const CREDIBLE = -2.5;
const MOST_ISSUES = 3;
/** In letters. */
const USUAL_LENGTH = 5;
/** The share of a letter's width that marks the place of a missing one. */
const GAP = 0.3;

export function judgeWord(
  asked: Marked,
  strictness: Strictness,
  network: Network,
): Finding & { marked: Marked } {
  const evidence = readWord(asked.bare, network);
  const best = likeliestWord(evidence);
  const forgiving = strictness === "lenient";
  const word = writtenAs(spell(asked.item.text).map(({ text }) => text));
  const expected = forgiving ? mostForgiven(word, evidence) : { word, score: evidence.weigh(word) };
  const text = textOf(expected.word);
  const marked =
    text === asked.item.text
      ? asked
      : mark({ ...asked.item, text }, asked.segments.strokes, asked.layout.anyHarakah);

  const isForgiven = ({ kind, word: variant, place }: Variant): boolean =>
    forgiving &&
    (kind === "form" ||
      (kind === "dots" &&
        !variant[place]!.flaw &&
        plainly(variant, place) === plainly(word, place)));
  const variants = variantsOf(expected.word, evidence, true).filter((each) => !isForgiven(each));
  const rivals = followed(marked, counted(marked, variants));
  const notWriting = evidence.notWriting();
  const unlike =
    Math.log(Math.exp(notWriting) + UNLIKE_ANYTHING) -
    expected.score +
    Math.max(0, notWriting - best.score);
  const odds: Odds = {
    count: marked.misfit,
    // A short word is cheap to read into a scribble, so this is counted by the letter.
    unlike: (unlike * (USUAL_LENGTH + 1)) / (Math.min(word.length, USUAL_LENGTH) + 1),
  };
  for (const { kind, score } of rivals)
    odds[kind] = Math.max(odds[kind] ?? -Infinity, score - expected.score);

  const beaten = excesses(odds, network.manifest, strictness);
  const finding = { marked, odds, reading: readingOfWord(best, evidence) };
  if (Object.keys(beaten).length === 0) return { ...finding, faults: [] };
  const first = firstMistake(rivals, beaten);
  const isSure = beaten[first.kind]! > (first.kind === "letter" ? SURE : 0);
  const account = isSure
    ? explain(
        first,
        evidence,
        (kind, gain) => !!excesses({ [kind]: gain }, network.manifest, strictness)[kind],
      )
    : expected;
  const faults = faultsOf(marked, expected, account, best, evidence, !!beaten.count).slice(
    0,
    MOST_ISSUES,
  );
  return { ...finding, faults: faults.length > 0 ? faults : [{ code: "unreadable" }] };
}

/** A letter short of a part may look like another. The path says which, unless the dots do. */
function firstMistake(rivals: Variant[], beaten: Odds): Variant {
  const likeliest = (some: Variant[]): Variant =>
    leastBy(some, ({ kind, score }) => (beaten[kind] ? -score : Infinity));
  const first = likeliest(rivals);
  const copied = rivals.filter(({ isCopied, kind }) => isCopied && beaten[kind]);
  return copied.length > 0 && first.kind !== "missing" && !beaten.count ? likeliest(copied) : first;
}

/** The word with whichever of its plain letters and open joins the ink seems to have. */
function mostForgiven(word: Written[], evidence: WordEvidence): Candidate {
  let best = { word, score: evidence.weigh(word) };
  for (const place of word.keys()) {
    for (const change of [{ text: plainly(word, place) }, { apart: true } as const]) {
      const variant = spliced(best.word, place, 1, { ...best.word[place]!, ...change });
      const score = evidence.weigh(variant);
      if (score > best.score) best = { word: variant, score };
    }
  }
  return best;
}

/** The rivals, with those that differ in their dots weighed by the dots that can be counted too. */
function counted(marked: Marked, rivals: Variant[]): Variant[] {
  const dotted = rivals
    .filter(({ kind }) => kind === "dots")
    .sort((first, second) => second.score - first.score);
  const recounted = dotted.slice(0, MOST_COUNTED).map((rival) => {
    // Dots that cannot be right at any price fail the word already.
    if (marked.misfit >= HIGHEST_PRICE)
      return { ...rival, score: rival.score + DOTS_WEIGHT * PLAIN_PRICE };
    const misfits = dotsSeen(rival.word[rival.place]!).map((dots) =>
      misfitOf(marked.segments, withDots(marked.layout, rival.place, dots)),
    );
    return { ...rival, score: rival.score + DOTS_WEIGHT * (marked.misfit - Math.min(...misfits)) };
  });
  return [...rivals.filter(({ kind }) => kind !== "dots"), ...recounted];
}

/** The rivals, with those that lack or repeat something weighed by the pen's path too. */
function followed({ item, body }: Marked, rivals: Variant[]): Variant[] {
  const found = departures(item, body);
  return rivals.map((rival) => {
    const { kind, place, word, score } = rival;
    const change = kind === "part" ? word[place]!.flaw : kind === "missing" ? null : undefined;
    const own = found.filter(({ glyph, flaw }) => glyph === place && flaw === change);
    if (own.length === 0) return rival;
    const { gain, trust, isStraight } = leastBy(own, (each) => -each.gain);
    const odds = isStraight ? 0 : Math.min(MOST_FROM_PATH, PATH_WEIGHT * gain * trust);
    return { ...rival, score: score + odds, isCopied: gain > 0 && trust > 0.5 };
  });
}

/** The dots that a written letter may have. */
function dotsSeen({ text, flaw }: Written): (Dots | null)[] {
  const dots = dotsOf(text);
  if (!flaw || !dots) return [dots];
  return Array.from({ length: dots.count }, (_, count) => (count > 0 ? { ...dots, count } : null));
}

/** Adds further mistakes to a first one, for as long as each would fail the word by itself. */
function explain(
  first: Variant,
  evidence: WordEvidence,
  fails: (kind: Variant["kind"], gain: number) => boolean,
): Candidate {
  if (first.isCopied) return { word: first.word, score: 0 };
  let account: Candidate = { word: first.word, score: evidence.weigh(first.word) };
  for (let count = 1; count < MOST_ISSUES && account.score < Math.log(0.5); count++) {
    const { score } = account;
    const further = variantsOf(account.word, evidence, true).filter((each) =>
      fails(each.kind, each.score - score),
    );
    if (further.length === 0) break;
    account = leastBy(further, (each) => -each.score);
  }
  return account;
}

function faultsOf(
  marked: Marked,
  expected: Candidate,
  account: Candidate,
  best: Candidate,
  evidence: WordEvidence,
  isMiscounted: boolean,
): Issue[] {
  const isAnotherWord =
    best.score > Math.max(CREDIBLE / 4, account.score + SURE) &&
    best.score - expected.score > -CREDIBLE * 3;
  const { word, score } = isAnotherWord
    ? { ...best, word: aligned(expected.word, best.word) }
    : account;
  const spanOf = spansOf(marked.segments.strokes, evidence.places(word));
  const seen =
    score >= Math.max(CREDIBLE, evidence.notWriting() + SURE)
      ? issuesIn(marked, expected.word, word, spanOf)
      : [];
  if (
    seen.length > 0 ||
    !isMiscounted ||
    Math.max(score, best.score) < 3 * CREDIBLE ||
    best.score <= evidence.notWriting()
  )
    return seen;
  return miscounted(marked).map((place) => countedIssue(marked, place));
}

/** A word that was read by itself, with each letter standing for its place in the expected one. */
function aligned(expected: Written[], read: Written[]): Written[] {
  const edits = differences(expected, read);
  const kept = [...expected.keys()].filter(
    (index) => !edits.some((edit) => edit.to === null && edit.index === index),
  );
  return read.map((letter, place) => {
    const isAdded = edits.some((edit) => edit.from === null && edit.place === place);
    return { ...letter, index: isAdded ? null : kept.shift()! };
  });
}

type SpanOf = (place: number, isGap?: boolean) => SpellingIssue["span"];

/** The edges of each written letter, or of the gap before it. */
function spansOf(strokes: Stroke[], xs: number[]): SpanOf {
  const { left, right, width } = boxOf(strokes);
  const between = xs
    .slice(1)
    .map((x, place) => Math.max(left, Math.min(right, (x + xs[place]!) / 2)));
  const edges = [right, ...between, left];
  const half = (GAP * width) / xs.length;
  return (place, isGap) =>
    isGap ? [edges[place]! - half, edges[place]! + half] : [edges[place + 1]!, edges[place]!];
}

function issuesIn(marked: Marked, expected: Written[], word: Written[], spanOf: SpanOf): Issue[] {
  const issues: Issue[] = [];
  let next = 0;
  const leaveOutBefore = (index: number, place: number): void => {
    for (; next < index; next++) {
      issues.push({
        code: "spelling",
        index: next,
        expected: expected[next]!.text,
        written: null,
        span: spanOf(place, true),
      });
    }
  };
  for (const [place, letter] of word.entries()) {
    const { text, index, flaw } = letter;
    const spelling = {
      code: "spelling",
      index: index ?? next,
      span: spanOf(place),
      written: text,
    } as const;
    if (index === null) {
      issues.push({ ...spelling, expected: null });
      continue;
    }
    leaveOutBefore(index, place);
    next = index + 1;
    const wanted = glyphAt(expected, index);
    if (flaw === "-dots") issues.push(seenIssue(marked, index, null));
    else if (flaw) issues.push(partIssue(marked, index, flaw as Flaw));
    else if (text !== wanted.text) {
      const mend = dotFamily(wanted).includes(text) && {
        mend: seenIssue(marked, index, dotsOf(text)).mend,
      };
      issues.push({ ...spelling, expected: wanted.text, ...mend });
    } else if (letter.apart && !expected[index]!.apart) {
      issues.push({
        ...spelling,
        expected: notation(wanted),
        written: notation(glyphAt(word, place)),
        unjoined: true,
      });
    }
  }
  leaveOutBefore(expected.length, word.length);
  return issues;
}
