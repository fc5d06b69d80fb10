import type { DotsIssue, Issue, SpellingIssue } from "../../../../sdk/src/core";
import {
  type Glyph,
  hasTailAfter,
  hasTailBefore,
  type Item,
  isJoined,
  joinsNext,
} from "../../../../sdk/src/core";
import type { Language } from "../../languages";
import { type Phrase, phrase, quoteGlyph, quoteItem } from "./phrase";

export interface CorrectionContext {
  language: Language;
  expected: Item;
  /** The letter before this one, in a word written letter by letter. */
  previous?: Glyph;
}

/** The one sentence that says what to fix. */
export function correctionFor(issue: Issue, context: CorrectionContext): Phrase {
  const { language, expected, previous } = context;
  const { speech } = language;
  const letter = quoteItem(expected);
  switch (issue.code) {
    case "unreadable":
      return phrase(language, isJoined(expected) ? speech.unreadableWord : speech.unreadable);
    case "empty":
    case "mirrored":
    case "direction":
      return phrase(language, speech[issue.code], { letter });
    case "order":
      return phrase(language, expected.kind === "word" ? speech.wordOrder : speech.order);
    case "wrong-letter":
      return phrase(language, speech[mixUp(expected.text, issue.written)], {
        letter,
        written: quoteGlyph(issue.written),
      });
    case "wrong-form":
      if (previous && !joinsNext(previous.text) && hasTailBefore(issue.written)) {
        const values = { letter, previous: quoteGlyph(previous.text) };
        return phrase(language, speech.afterNonJoiner, values);
      }
      return phrase(language, speech.wrongForm, { letter, joins: speech.joins[issue.expected] });
    case "spelling":
      return spellingCorrection(issue, language);
    default:
      return "written" in issue
        ? dotsCorrection(issue, context)
        : phrase(language, speech.unreadable);
  }
}

function mixUp(expected: string, written: string): "taaMarbuta" | "lamAlef" | "wrongLetter" {
  if (expected === "ة" && "هت".includes(written)) return "taaMarbuta";
  return expected.length === 2 && expected.includes(written) ? "lamAlef" : "wrongLetter";
}

function dotsCorrection(issue: DotsIssue, { language, expected }: CorrectionContext): Phrase {
  const { speech } = language;
  if (expected.kind === "word") return phrase(language, speech.wordDotsJoined);
  const letter = quoteItem(expected);
  const wrote = speech.wrote[issue.written] ?? speech.wrote.at(-1)!;
  if (issue.side === null) return phrase(language, speech.noDots, { letter, wrote });
  const inBelly = expected.text === "ج" && !hasTailAfter(expected.form);
  const has = speech.has[inBelly ? "inside" : issue.side][issue.expected - 1]!;
  if (issue.joined) return phrase(language, speech.dotsJoined, { letter, has });
  if (issue.code !== "dots-side") return phrase(language, speech.dotCount, { letter, has, wrote });
  return phrase(language, speech.dotSide, { letter, has, moved: speech.moved[issue.side] });
}

function spellingCorrection({ expected, written }: SpellingIssue, language: Language): Phrase {
  const { spellingSwapped, spellingMissing, spellingAdded } = language.speech;
  const changed = written === null ? spellingMissing : spellingSwapped;
  return phrase(language, expected === null ? spellingAdded : changed, {
    letter: quoteGlyph(expected ?? ""),
    written: quoteGlyph(written ?? ""),
  });
}
