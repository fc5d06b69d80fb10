/** The verdict on one character: the rule, and then the name of the fault. */
import type { Ink, Stroke } from "../ink/ink";
import { type Marked, mark } from "../ink/marked";
import type { Networks } from "../readers/network";
import { readShape } from "../readers/shapes";
import { characterOf, dotsOf } from "../script/letters";
import { referencesOf } from "../script/taught";
import { type CharacterSet, evidenceOn, readingOf } from "./character-reading";
import { type CharacterRivals, characterRivals } from "./character-rivals";
import { countedIssue, miscounted, seenIssue } from "./dots";
import { partIssue } from "./parts";
import { excesses, type Finding, type Odds, SURE } from "./rule";
import type { Issue, Mend, Reading, Strictness } from "./verdict";

/** Another letter is named only if it is also what is read, this surely. */
const READ_SURELY = 0.8;

export function judgeCharacter(
  marked: Marked,
  ink: Ink,
  strictness: Strictness,
  networks: Networks,
): Finding {
  const { evidence, set, rivals, beaten } = weigh(marked, ink, strictness, networks);
  const reading = readingOf(evidence, set, marked.bare);
  if (isEmpty(beaten)) return { reading, odds: rivals.odds, faults: [] };
  let fault = diagnose(marked, reading, rivals, beaten);
  // Wrong dots make a rough body look like another letter's. If right ones mend it, they are the fault.
  if (!("mend" in fault) && rivals.plausible.whole && miscounted(marked).length > 0) {
    const dots = countedIssue(marked, 0);
    const mended = mark(marked.item, withMend(marked.segments.strokes, dots.mend));
    if (isEmpty(weigh(mended, ink, strictness, networks).beaten)) fault = dots;
  }
  const form = fault.code === "wrong-form" ? fault.written : reading.form;
  return { reading: { ...reading, form }, odds: rivals.odds, faults: [fault] };
}

function weigh(marked: Marked, ink: Ink, strictness: Strictness, networks: Networks) {
  const { item, bare, body } = marked;
  const letters = item.form === "isolated" ? "letters" : "forms";
  const set: CharacterSet = item.kind === "digit" ? "digits" : letters;
  const evidence = evidenceOn(set, bare, ink, networks("characters"));
  const isDot = referencesOf(item)[0]!.strokes[0]!.role === "dot" || evidence.characters.size <= 1;
  const shapes = isDot ? null : readShape(body, networks("shapes"));
  const rivals = characterRivals(marked, ink, evidence, shapes);
  const beaten = excesses(rivals.odds, networks("characters").manifest, strictness);
  return { evidence, set, rivals, beaten };
}

function isEmpty(beaten: Odds): boolean {
  return Object.keys(beaten).length === 0;
}

function withMend(strokes: Stroke[], { erase, add }: Mend): Stroke[] {
  return [...strokes.filter((_, at) => !erase.includes(at)), ...add.map((dot) => [dot])];
}

/** What is wrong with the body comes before what is wrong with its dots. */
function diagnose(marked: Marked, reading: Reading, rivals: CharacterRivals, beaten: Odds): Issue {
  const { item } = marked;
  const { plausible, odds } = rivals;
  const isFlawed = plausible.flaw && odds.part! > 0;
  if (plausible.mirrored && odds.mirrored! > Math.max(0, isFlawed ? odds.part! : 0))
    return { code: "mirrored" };
  if (isFlawed && (beaten.part || !plausible.whole)) return partIssue(marked, 0, rivals.flaw!);
  const isAnother = reading.text === rivals.letter && reading.confidence >= READ_SURELY;
  const isMiscounted = miscounted(marked).length > 0;
  const isRightBody =
    plausible.surely && isMiscounted && !characterOf(rivals.letter ?? item.text).sign;
  if (isAnother && beaten.letter! > SURE && !isRightBody)
    return { code: "wrong-letter", written: rivals.letter! };
  if (!plausible.whole) return { code: "unreadable" };
  if (beaten.form) return { code: "wrong-form", expected: item.form, written: rivals.form! };
  if (beaten.dots) return seenIssue(marked, 0, dotsOf(rivals.relative!));
  return isMiscounted ? countedIssue(marked, 0) : { code: "unreadable" };
}
