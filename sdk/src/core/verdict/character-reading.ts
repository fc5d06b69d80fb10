/** Weighs the character network's opinion with the set that is asked for and the counted dots. */
import { boxOf, leastBy, longerSide, sum } from "../ink/geometry";
import type { Ink } from "../ink/ink";
import { misfitOf } from "../ink/marked";
import { layoutOf } from "../ink/roles";
import type { Segments } from "../ink/segment";
import { type CharacterEvidence, readCharacter } from "../readers/characters";
import type { Network } from "../readers/network";
import { characterOf, DIGITS, type Form, type Glyph, notation, SIGNS } from "../script/letters";
import type { Reading } from "./verdict";

export type CharacterSet = "letters" | "forms" | "digits";

/** How usual each thing is, beside a letter in the form that is asked for. */
export const PRIORS = {
  otherForm: 0.03,
  sign: 0.2,
  twin: 0.3,
  notWriting: 0.1,
  /** Training shows far more letters alone than in any one joined form. */
  isolatedAmongForms: 0.4,
};
/** What a unit of the dots' misfit weighs beside a unit of a network's log odds. */
export const DOTS_WEIGHT = 0.5;
/** A character this much less likely than the likeliest is not worth counting dots for. */
const OUT_OF_REACH = 0.003;
const MOST_CANDIDATES = 5;
/** Wrong dots make a letter unlikely, but they do not make it a scribble. */
const MOST_MISFIT = 7;

/** As shares of the board's height: a zero is never larger, and nothing else is ever smaller. */
const LARGEST_ZERO = 0.16;
export const SMALLEST_DIGIT = { pointer: 0.06, air: 0.12 };
const [ZERO] = DIGITS as [string];

/**
 * The network's evidence on the characters of one set, with their twins' added. Zero is a dot
 * however it is scribbled, so here, and only here, its size decides.
 */
export function evidenceOn(
  set: CharacterSet,
  { strokes }: Segments,
  ink: Ink,
  network: Network,
): CharacterEvidence {
  const size = longerSide(boxOf(strokes));
  const height = ink.board?.height;
  if (
    size === 0 ||
    (set === "digits" && size <= SMALLEST_DIGIT[ink.input ?? "pointer"] * (height ?? 0))
  ) {
    const characters = new Map(set === "digits" ? [[ZERO, { isolated: 1 }]] : []);
    return { characters, notWriting: 1 - characters.size };
  }
  const all = readCharacter(strokes, network);
  const mayBeZero = set === "digits" && size <= LARGEST_ZERO * (height ?? Infinity);
  const evidence: CharacterEvidence = { characters: new Map(), notWriting: all.notWriting };
  for (const [text, forms] of all.characters) {
    if (text === ZERO && !mayBeZero) evidence.notWriting += forms.isolated! / PRIORS.notWriting;
    else if (DIGITS.includes(text) === (set === "digits")) {
      const twin = all.characters.get(characterOf(text).twin!)?.isolated ?? 0;
      evidence.characters.set(text, { ...forms, isolated: forms.isolated! + PRIORS.twin * twin });
    }
  }
  return evidence;
}

export function priorOf(text: string): number {
  return SIGNS.includes(text) ? PRIORS.sign : 1;
}

/** How hard it is to read the marks as this glyph's. */
export function misfitAs(glyph: Glyph, bare: Segments): number {
  return misfitOf(bare, layoutOf({ ...glyph, kind: "letter", display: notation(glyph) }));
}

export function readingOf(evidence: CharacterEvidence, set: CharacterSet, bare: Segments): Reading {
  const weightOf = (form: Form): number =>
    set === "forms"
      ? form === "isolated"
        ? PRIORS.isolatedAmongForms
        : 1
      : form === "isolated"
        ? 1
        : PRIORS.otherForm;
  const seen = [...evidence.characters].map(([text, forms]) => {
    let [form, most, weight]: [Form, number, number] = ["isolated", 0, 0];
    for (const each in forms) {
      const score = forms[each as Form]!;
      weight += score * weightOf(each as Form);
      if (set === "forms" && score > most) [form, most] = [each as Form, score];
    }
    return { text, form, weight: weight * priorOf(text) };
  });
  const reach = OUT_OF_REACH * Math.max(...seen.map(({ weight }) => weight));
  const candidates = seen
    .filter(({ weight }) => weight >= reach)
    .sort((first, second) => second.weight - first.weight)
    .slice(0, MOST_CANDIDATES)
    .map((each) => ({
      ...each,
      weight: each.weight * Math.exp(-DOTS_WEIGHT * Math.min(MOST_MISFIT, misfitAs(each, bare))),
    }));
  const none = { text: null, form: null, weight: PRIORS.notWriting * evidence.notWriting };
  const { text, form, weight } = leastBy([none, ...candidates], (each) => -each.weight);
  const total = none.weight + sum(candidates.map((each) => each.weight));
  return { text, form, confidence: Math.round((1e4 * weight) / (total || 1)) / 1e4 };
}
