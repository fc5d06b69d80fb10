/** Grading is verification: the question is whether this is an honest try at the expected letter. */

import { strokeOrderIssues } from "../align/stroke-order";
import type { Ink, Stroke } from "../ink/ink";
import type { Network } from "../readers/network";
import type { Item } from "../script/item";
import { dotFamily, dotsOf, type Form, notation } from "../script/letters";
import type { DotsIssue, Issue, Reading, Rules, Strictness, Verdict } from "../verdict/verdict";
import { type Belief, believe, type CharacterSet, likeliestForm, probabilityOf } from "./belief";
import { type DotFault, dotFault, dotStrokes, dotsAmong, withRightDots } from "./dots";
import { readingOf } from "./recognize";

// Probabilities, chosen on validation ink.
/** What the expected letter needs in order to pass. Lower is more lenient. */
const PASS: Record<Strictness, number> = { lenient: 0.01, normal: 0.027, strict: 0.25 };
/** The share of the letter that its expected form needs. Lower is more lenient. */
const FORM_PASS: Record<Strictness, number> = { lenient: 0.002, normal: 0.015, strict: 0.15 };
/** Even a demonstration leaves other forms a little. Beside one this clear, a pass needs double. */
const CLEAR_FORM = 0.9;
/** A rival with other dots needs no more than this to stop a pass. Higher is more lenient. */
const DOTS_RIVAL = 0.85;
/** Another letter is named only from here up. Higher says `unreadable` more often. */
const SURE = 0.85;
/** And only once the expected letter is under this. Lower says `unreadable` more often. */
const RULED_OUT = 0.004;
/** What the expected letter needs once the ink is mended, for the mending to name the fault. */
const MENDED = { alone: { dots: 0.08, mirror: 0.25 }, againstAnother: { dots: 0.5, mirror: 0.75 } };
/** "Not writing" may be this likely beside the expected letter. Higher is more lenient. */
const MOST_DOUBT = 0.9;

/** Forms that differ too little to be told apart, or that schools teach as the letter alone. */
const ALSO_PASSES: Record<string, Partial<Record<Form, Form>>> = {
  ه: { isolated: "initial" },
  ط: { isolated: "initial", initial: "isolated", medial: "final", final: "medial" },
  ظ: { isolated: "initial", initial: "isolated", medial: "final", final: "medial" },
};

/** Their mirror image is an honest try. */
const SYMMETRICAL = new Set(
  "ا أ إ آ ب ت ث ن ه ة ـبـ ـتـ ـثـ ـنـ ـيـ ـئـ ـلـ ـعـ ـغـ ـفـ ـقـ ـسـ ـشـ ـمـ ـهـ ـد ـذ لا ٠ ١ ٥ ٧ ٨".split(
    " ",
  ),
);

/** One piece of ink, being graded as one item. */
interface Case {
  item: Item;
  ink: Ink;
  rules: Rules;
  belief: Belief;
  reading: Reading;
  /** The characters that count as the item. */
  passing: string[];
  /** The probability of the item in other strokes. */
  reread(strokes: Stroke[]): number;
}

export function gradeCharacter(item: Item, ink: Ink, rules: Rules, network: Network): Verdict {
  const letterSet = item.form === "isolated" ? "letters" : "forms";
  const set: CharacterSet = item.kind === "digit" ? "digits" : letterSet;
  const belief = believe(ink, set, network);
  const reading = readingOf(belief, set);
  const passing = item.text === "ا" && !item.inWord ? ["ا", "أ"] : [item.text];
  const reread = (strokes: Stroke[]): number =>
    probabilityOf(believe({ strokes }, set, network), passing);
  const graded: Case = { item, ink, rules, belief, reading, passing, reread };

  const fault = isTheLetter(graded)
    ? (formIssue(graded) ?? shorthandIssue(graded))
    : diagnose(graded);
  const somethingElse =
    fault?.code === "wrong-letter" ||
    fault?.code === "mirrored" ||
    (fault?.code === "unreadable" && reading.text === null);
  const advice = somethingElse ? [] : strokeOrderIssues(item, ink.strokes, rolesOf(graded));
  return {
    expected: item.text,
    ...reading,
    form: fault?.code === "wrong-form" ? fault.written : reading.form,
    correct: !fault && !(rules.strokeOrder && advice.length > 0),
    neatness: null,
    issues: fault ? [fault, ...advice] : advice,
  };
}

function isTheLetter(graded: Case): boolean {
  const { item, belief, passing, rules } = graded;
  const rivals = dotFamily(item).filter((text) => text !== item.text);
  const dotted = passing.filter((text) => !dotFault(belief.marks, text));
  const probability = probabilityOf(belief, dotted);
  return (
    probability >= PASS[rules.strictness] &&
    probabilityOf(belief, rivals) <= DOTS_RIVAL &&
    belief.notWriting <= MOST_DOUBT * probability &&
    // A mirrored ل is nearer to ل than to any other letter, but nearer still in the mirror.
    (probability >= SURE || inMirror(graded) < SURE)
  );
}

function formIssue({ item, belief, passing, rules }: Case): Issue | null {
  const candidate = passing
    .flatMap((text) => belief.candidates.get(text) ?? [])
    .reduce((best, each) => (each.probability > best.probability ? each : best));
  // A model that knows one form of the letter cannot judge forms.
  if (candidate.forms.size === 1) return null;
  const share = (form?: Form): number => (form && candidate.forms.get(form)) || 0;
  const right = share(item.form) + share(ALSO_PASSES[item.text]?.[item.form]);
  const all = [...candidate.forms.values()].reduce((sum, each) => sum + each);
  const needed = FORM_PASS[rules.strictness] * all;
  const written = likeliestForm(candidate);
  if (right < needed) return { code: "wrong-form", expected: item.form, written };
  return share(written) >= CLEAR_FORM && right < 2 * needed ? { code: "unreadable" } : null;
}

function shorthandIssue(graded: Case): Issue | null {
  const written = dotsAmong(graded.belief.marks, graded.item.text).length;
  if (graded.rules.dotShorthand || written >= (dotsOf(graded.item.text)?.count ?? 0)) return null;
  return { ...dotsIssue(graded, { code: "dots-missing", written }), joined: true };
}

/** Finds the fault by mending the ink, and seeing whether the letter then appears. */
function diagnose(graded: Case): Issue {
  const { item, ink, belief, reading, reread } = graded;
  const sure = reading.confidence >= SURE ? reading.text : null;
  const related = sure !== null && dotFamily(item).includes(sure);
  const needed = sure === null ? MENDED.alone : MENDED.againstAnother;

  const counted = item.kind === "letter" ? dotFault(belief.marks, item.text) : null;
  const fault = counted ?? (related ? faultOfRelative(sure, item.text) : null);
  const redotted = (): Stroke[] => withRightDots(ink.strokes, belief.pieces, belief.marks, item);
  // Dots lend even a scribble some likeness to the letter.
  const { dots } = reading.text === null ? MENDED.againstAnother : needed;
  if (fault && (related || reread(redotted()) >= dots)) return dotsIssue(graded, fault);

  if (!counted && inMirror(graded) >= needed.mirror) return { code: "mirrored" };
  const ruledOut = sure !== null && probabilityOf(belief, graded.passing) < RULED_OUT;
  return ruledOut ? { code: "wrong-letter", written: sure } : { code: "unreadable" };
}

/** The probability of the item in the ink's mirror image. */
function inMirror({ item, ink, reread }: Case): number {
  if (SYMMETRICAL.has(notation(item))) return 0;
  return reread(ink.strokes.map((stroke) => stroke.map(([x, y]) => [-x, y])));
}

function faultOfRelative(written: string, expected: string): DotFault | null {
  const has = dotsOf(written)?.count ?? 0;
  const needs = dotsOf(expected)?.count ?? 0;
  if (has !== needs) return { code: has < needs ? "dots-missing" : "dots-extra", written: has };
  return written === expected ? null : { code: "dots-side", written: has };
}

function dotsIssue({ item, belief }: Case, fault: DotFault): DotsIssue {
  const dots = dotsOf(item.text);
  const strokes = dotStrokes(belief.marks, item.text);
  return {
    ...fault,
    expected: dots?.count ?? 0,
    side: dots?.side ?? null,
    strokes,
    mend: { erase: [], add: [] },
  };
}

function rolesOf({ item, ink, belief }: Case): ("body" | "mark" | "dot")[] {
  const dots = new Set(dotStrokes(belief.marks, item.text));
  const loose = new Set(belief.marks.flatMap((mark) => (mark.fewest > 0 ? mark.strokes : [])));
  return ink.strokes.map((_, index) => {
    if (dots.has(index)) return "dot";
    return loose.has(index) ? "mark" : "body";
  });
}
