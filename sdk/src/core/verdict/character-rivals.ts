/** What else the ink of one character may be, and the odds on each. */
import { boxOf, chordOf, leastBy, ramp, sum } from "../ink/geometry";
import type { Ink } from "../ink/ink";
import type { Marked } from "../ink/marked";
import type { CharacterEvidence } from "../readers/characters";
import { type Flaw, flawsOf, type ShapeEvidence } from "../readers/shapes";
import { characterOf, dotFamily, type Form, formsOf, type Glyph } from "../script/letters";
import { pointsOf, referencesOf, shapeOf } from "../script/taught";
import { DOTS_WEIGHT, misfitAs, PRIORS, priorOf } from "./character-reading";
import type { Odds } from "./rule";

export interface CharacterRivals {
  odds: Odds;
  /** The likeliest rival of each kind. */
  letter?: string;
  relative?: string;
  form?: Form;
  flaw?: Flaw;
  /** What is plausible as the body, whatever its dots. `surely` is for the very body asked for. */
  plausible: { whole: boolean; surely: boolean; flaw: boolean; mirrored: boolean };
}

/** The networks cannot tell probabilities under this apart. */
const FLOOR = 3e-5;
/** The shape network's share of the evidence. */
const SHAPE_SHARE = 0.5;
/** A body is plausibly anything that has this much of the likeliest's probability. */
const PLAUSIBLE = 0.04;
/** A letter that the character network gives less than this is no rival. */
const FAINT = 0.002;
const MOST_RIVALS = 4;
/** Ink may be nothing that either network has a label for. */
const UNLIKE_ANYTHING = 0.1;
/** The most that sitting on the ruled line, or hanging from it, counts against a letter. */
const WRONG_SEAT = 2;
/** As a share of the board's height, a letter larger than this ignores the line. */
const LARGEST_ON_LINE = 0.6;

/** A straight line lacks a part of any body that has parts, though quick hands write ر so. */
const UNBENT = 6;
/** How far a body strays from its chord where it begins to count as straight, and where it is. */
const STRAIGHT = [0.11, 0.07] as const;

/** `shapes` is null for a zero, which has no shape. */
export function characterRivals(
  marked: Marked,
  ink: Ink,
  { characters, notWriting }: CharacterEvidence,
  shapes: ShapeEvidence | null,
): CharacterRivals {
  const { item, bare } = marked;
  const { alsoPasses } = shapeOf(item);
  const rightForms = formsOf(item.text).filter((form) => form === item.form || form === alsoPasses);
  const rightTexts = [item.text, (!item.inWord && characterOf(item.text).alsoPasses) || []].flat();
  const descent = descentOf(marked, ink);

  const whole = (glyph: Glyph): number => {
    const twin = glyph.form === "isolated" && characterOf(glyph.text).twin;
    return shapes!.of(glyph) + (twin ? shapes!.of({ text: twin, form: "isolated" }) : 0);
  };
  /** Both networks' opinions, as their geometric mean. */
  const seen = (glyph: Glyph): number => {
    const read = (characters.get(glyph.text)?.[glyph.form] ?? 0) + FLOOR;
    const hasShape = shapes && referencesOf(glyph)[0]!.strokes[0]!.role !== "dot";
    return hasShape ? read ** (1 - SHAPE_SHARE) * (whole(glyph) + FLOOR) ** SHAPE_SHARE : read;
  };
  const inAnyForm = (text: string): number =>
    sum(
      formsOf(text).map(
        (form) => seen({ text, form }) * (rightForms.includes(form) ? 1 : PRIORS.otherForm),
      ),
    );
  const formOf = (text: string): Glyph => ({
    text,
    form: formsOf(text).includes(item.form) ? item.form : "isolated",
  });
  const weigh = (text: string): number => {
    const misfit = text === item.text ? marked.misfit : misfitAs(formOf(text), bare);
    return Math.log(inAnyForm(text)) - DOTS_WEIGHT * misfit - wrongSeat(formOf(text), descent);
  };

  const right = rightTexts.map((text) => ({ text, score: weigh(text) }));
  const expected = leastBy(right, ({ score }) => -score);
  const family = dotFamily(item);
  const isFaint = (text: string): boolean =>
    !family.includes(text) && sum(Object.values(characters.get(text)!)) < FAINT;
  const others = [...characters.keys()].filter(
    (text) => !rightTexts.includes(text) && !isFaint(text),
  );
  const likeliest = (texts: string[]) => {
    const near = texts
      .map((text) => ({ text, most: Math.log(priorOf(text) * inAnyForm(text)) }))
      .sort((first, second) => second.most - first.most)
      .slice(0, MOST_RIVALS);
    let best: { text: string; odds: number } | undefined;
    for (const { text, most } of near) {
      // Counting dots takes time, and can only lower a rival's odds.
      if (most - expected.score < Math.max(best?.odds ?? -Infinity, -1))
        best ??= { text, odds: most - expected.score };
      else {
        const odds = Math.log(priorOf(text)) + weigh(text) - expected.score;
        if (!best || odds > best.odds) best = { text, odds };
      }
    }
    return best;
  };
  const letter = likeliest(others.filter((text) => !family.includes(text)));
  const relative = likeliest(others.filter((text) => family.includes(text)));

  const inForm = (form: Form): number =>
    seen({ text: expected.text, form }) * (form === "isolated" ? PRIORS.isolatedAmongForms : 1);
  const wrongForms = formsOf(item.text).filter((form) => !rightForms.includes(form));
  const form = leastBy(wrongForms, (each) => -inForm(each)) as Form | undefined;
  const none = shapes
    ? (notWriting + FLOOR) ** (1 - SHAPE_SHARE) * (shapes.notWriting + FLOOR) ** SHAPE_SHARE
    : notWriting;
  const odds: Odds = {
    count: expected.text === item.text ? marked.misfit : misfitAs(formOf(expected.text), bare),
    unlike: Math.log((none + UNLIKE_ANYTHING) / inAnyForm(expected.text)),
    ...(letter && { letter: letter.odds }),
    ...(relative && { dots: relative.odds }),
    ...(form && { form: Math.log(inForm(form) / sum(rightForms.map(inForm))) }),
  };
  const rivals = { odds, letter: letter?.text, relative: relative?.text, form };
  if (!shapes)
    return { ...rivals, plausible: { whole: false, flaw: false, mirrored: false, surely: false } };

  const inRightForms = (of: (glyph: Glyph) => number): number =>
    sum(rightForms.map((each) => of({ text: item.text, form: each })));
  const isWhole = inRightForms(whole) + FLOOR;
  const flaws = flawsOf(item).filter((each) => each !== "mirrored");
  const flawed = (each?: Flaw): number =>
    each ? inRightForms((glyph) => shapes.of(glyph, each)) : 0;
  const flaw = leastBy(flaws, (each) => -flawed(each)) as Flaw | undefined;
  const mirrored = shapes.of(item, "mirrored");
  const straightness = ramp(chordOf(marked.body.flat()).thickness, ...STRAIGHT);
  if (flaw) odds.part = Math.log(flawed(flaw) / isWhole) + UNBENT * straightness;
  if (mirrored > 0) odds.mirrored = Math.log(mirrored / isWhole);
  const ofFamily = Math.max(
    ...family.flatMap((text) => formsOf(text).map((each) => whole({ text, form: each }))),
  );
  const least = PLAUSIBLE * shapes.top;
  return {
    ...rivals,
    flaw,
    plausible: {
      whole: ofFamily >= least,
      surely: isWhole >= shapes.top,
      flaw: flawed(flaw) >= least,
      mirrored: mirrored >= least,
    },
  };
}

/** The share of the body that is under the ruled line. Null for writing that ignores the line. */
function descentOf({ body }: Marked, { board, input }: Ink): number | null {
  if (!board || input === "air") return null;
  const { bottom, height } = boxOf(body);
  const descent = (bottom - board.baseline) / height;
  return height <= LARGEST_ON_LINE * board.height && descent > -0.3 && descent < 1 ? descent : null;
}

function wrongSeat(glyph: Glyph, descent: number | null): number {
  if (descent === null) return 0;
  const { bottom, height } = boxOf(
    pointsOf(referencesOf(glyph)[0]!.strokes.filter(({ adds }) => !adds)),
  );
  return height > 0 ? WRONG_SEAT * ramp(Math.abs(descent - bottom / height), 0.25, 0.55) : 0;
}
