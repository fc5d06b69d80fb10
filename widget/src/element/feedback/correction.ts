import type {
  DotsIssue,
  Glyph,
  HarakahIssue,
  Issue,
  Item,
  ItemKind,
  SpellingIssue,
} from "../../../../sdk/src/core";
import {
  DIGITS,
  hasTailAfter,
  hasTailBefore,
  isJoined,
  joinsNext,
  sideOfHarakah,
  spell,
} from "../../../../sdk/src/core";
import type { Language } from "../../languages";
import { type Phrase, type Piece, phrase, quoteGlyph, quoteItem, sentences } from "./phrase";

export interface CorrectionContext {
  language: Language;
  expected: Item;
  /** Only a plain `joined` word can go on letter by letter. */
  kind?: ItemKind;
  /** The letter before this one, in a word written letter by letter. */
  previous?: Glyph;
  /** The answer is `hidden` while a test has tries left, and shown `whole` when none are. */
  answer?: "hidden" | "whole";
}

/** Templates from `speech`, and the values that fill them. */
interface Wording {
  /** What was seen. */
  finding?: string;
  /** What to do about it. */
  remedy?: string;
  /** What is said in place of both, if they would give the answer away. */
  hint?: string | string[];
  values?: Record<string, Piece | string>;
}

/** What to say about an issue, be it a fault or a tip. */
export function correctionFor(issue: Issue, context: CorrectionContext): Phrase {
  const { language, answer } = context;
  const { finding, remedy, hint, values } = wordingOf(issue, context);
  const last = answer === "whole" ? language.speech.noTriesLeft : remedy;
  const templates = answer === "hidden" && hint ? [hint].flat() : [finding, last];
  const filling = { letter: quoteItem(context.expected), ...values };
  const said = templates.map((template) => (template ? phrase(language, template, filling) : []));
  return sentences(language, ...said);
}

function wordingOf(issue: Issue, context: CorrectionContext): Wording {
  const { language, expected, previous } = context;
  const { speech } = language;
  const { hints } = speech;
  switch (issue.code) {
    case "empty":
      return { remedy: speech.empty };
    case "unreadable":
      return { finding: speech.unreadable, remedy: whenUnreadable(context) };
    case "mirrored":
      return { finding: speech.mirrored, remedy: speech.turnRound, hint: speech.mirrored };
    case "direction":
      return { finding: speech.direction };
    case "order":
      return { finding: expected.kind === "word" ? speech.wordOrder : speech.order };
    case "wrong-letter": {
      const finding = DIGITS.includes(issue.written) ? speech.looksLikeDigit : speech.looksLike;
      return {
        finding,
        remedy: speech[mixUp(expected.text, issue.written)],
        hint: [finding, hints.listen],
        values: { written: quoteGlyph(issue.written) },
      };
    }
    case "wrong-form":
      if (previous && !joinsNext(previous.text) && hasTailBefore(issue.written)) {
        const values = { previous: quoteGlyph(previous.text) };
        return { finding: speech.afterNonJoiner, hint: hints.form, values };
      }
      return {
        finding: speech.wrongForm,
        hint: hints.form,
        values: { joins: speech.joins[issue.expected] },
      };
    case "spelling":
      if (issue.unjoined) return { finding: speech.unjoined, remedy: speech.joinUp };
      return { ...spellingWording(issue, language), hint: hints.spelling };
    case "join-missing":
    case "join-extra": {
      const isMissing = issue.code === "join-missing";
      return {
        finding: isMissing ? speech.joinMissing : speech.joinExtra,
        remedy: isMissing ? speech.closeGap : speech.liftPen,
        hint: hints.joins,
        values: { previous: quoteGlyph(glyphAt(issue, expected).text) },
      };
    }
    case "part-missing":
    case "part-extra": {
      const isMissing = issue.code === "part-missing";
      return {
        finding: speech[isMissing ? "partMissing" : "partExtra"][issue.part],
        remedy: isMissing ? speech.writePart : speech.leavePart,
        hint: hints.shape,
        values: { letter: quoteGlyph(glyphAt(issue, expected)) },
      };
    }
    case "harakah-missing":
    case "harakah-wrong":
    case "harakah-extra":
      return { ...harakahWording(issue, language), hint: hints.harakat };
    case "off-track":
      return { finding: speech.offTrack, remedy: speech.stayOnTrack };
    case "dots-missing":
    case "dots-extra":
    case "dots-side":
      return { ...dotsWording(issue, context), hint: hints.dots };
    default:
      return { finding: speech.tips[issue.too ?? issue.code] };
  }
}

/** Where only a part of the item is due, the learner may well have written more. */
function whenUnreadable({ language, expected, kind = "joined" }: CorrectionContext): string {
  const { speech } = language;
  if (kind === "row" || kind === "phrase") return speech.justOne[kind];
  if (expected.inWord && expected.kind === "letter") return speech.justOne.letter;
  return isJoined(expected) && kind === "joined" ? speech.spellItOut : speech.bigAndSlow;
}

/** The character that an issue is about: the item itself, or one of a word's. */
function glyphAt({ index }: { index?: number }, expected: Item): Glyph {
  return (isJoined(expected) && spell(expected.text)[index ?? -1]) || expected;
}

function mixUp(expected: string, written: string): "taaMarbuta" | "lamAlef" | "letsWrite" {
  if (expected === "ة" && "هت".includes(written)) return "taaMarbuta";
  return expected.length === 2 && expected.includes(written) ? "lamAlef" : "letsWrite";
}

function dotsWording(issue: DotsIssue, { language, expected }: CorrectionContext): Wording {
  const { speech } = language;
  const glyph = glyphAt(issue, expected);
  if (glyph === expected && isJoined(expected)) return { finding: speech.wordDots };
  const letter = glyph === expected ? quoteItem(expected) : quoteGlyph(glyph.text);
  const wrote = speech.wrote[issue.written] ?? speech.wrote.at(-1)!;
  const remedy = issue.mend?.erase.length ? speech.tapCross : undefined;
  if (issue.side === null) return { finding: speech.noDots, remedy, values: { letter, wrote } };
  const inBelly = glyph.text === "ج" && !hasTailAfter(glyph.form);
  const has = speech.has[inBelly ? "inside" : issue.side][issue.expected - 1]!;
  const values = { letter, has, wrote, moved: speech.moved[issue.side] };
  if (issue.joined) return { finding: speech.dotsJoined, remedy, values };
  return { finding: issue.code === "dots-side" ? speech.dotSide : speech.dotCount, remedy, values };
}

function harakahWording({ code, expected }: HarakahIssue, { speech }: Language): Wording {
  if (expected === null) return { finding: speech.harakahExtra, remedy: speech.tapMark };
  const values = { harakah: speech.harakat[expected]! };
  if (code === "harakah-missing") {
    return { finding: speech.harakahMissing, remedy: speech.writePart, values };
  }
  return { finding: speech.harakahWrong[sideOfHarakah(expected)], remedy: speech.tapMark, values };
}

/** What to say once everything that a correction crossed out is gone, and its dots are in. */
export function afterMending(issue: Issue, language: Language): Phrase {
  const { speech } = language;
  if (issue.code !== "harakah-wrong") return phrase(language, speech.mended);
  return phrase(language, speech.writeHarakah, { harakah: speech.harakat[issue.expected!]! });
}

function spellingWording(issue: SpellingIssue, { speech }: Language): Wording {
  const { expected, written, mend } = issue;
  const changed = written === null ? speech.spellingMissing : speech.spellingSwapped;
  return {
    finding: expected === null ? speech.spellingAdded : changed,
    remedy: mend?.erase.length ? speech.tapCross : undefined,
    values: { letter: quoteGlyph(expected ?? ""), written: quoteGlyph(written ?? "") },
  };
}
