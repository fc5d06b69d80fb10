import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { Issue } from "../../../sdk/src/core";
import {
  ADVICE,
  allGlyphs,
  dotsOf,
  InputError,
  lettersOf,
  notation,
  PARTS,
  parseItem,
} from "../../../sdk/src/core";
import { correctionFor } from "../../../widget/src/element/feedback/correction";
import { readSettings } from "../../../widget/src/element/settings";
import { allClips } from "../../../widget/src/element/voice/clips";
import { LANGUAGES, languageFor } from "../../../widget/src/languages";

const PART_CODES = ["part-missing", "part-extra"] as const;

const HARAKAH_CODES = ["harakah-missing", "harakah-wrong"] as const;
const JOIN_CODES = ["join-missing", "join-extra"] as const;

function sentence(expected: string, issue: Issue, code = "en") {
  const pieces = correctionFor(issue, {
    language: languageFor(code),
    expected: parseItem(expected),
  });
  return pieces.map(({ shown }) => shown).join("");
}

function dots(code: "dots-missing" | "dots-extra" | "dots-side", letter: string, written: number) {
  const { count = 0, side = null } = dotsOf(letter) ?? {};
  return { code, expected: count, written, side, strokes: [], mend: { erase: [], add: [] } };
}

const spelling = (expected: string | null, written: string | null): Issue => ({
  code: "spelling",
  index: 0,
  span: [0, 1],
  expected,
  written,
});

test.each<[string, Issue, string]>([
  ["ت", dots("dots-extra", "ت", 3), "ت has two dots above; you wrote three."],
  ["ح", dots("dots-extra", "ح", 9), "ح has no dots; you wrote more."],
  ["ج", dots("dots-missing", "ج", 0), "ج has one dot inside; you wrote none."],
  ["جـ", dots("dots-side", "ج", 1), "جـ has one dot below; you dotted it above."],
  [
    "ش",
    { ...dots("dots-missing", "ش", 1), joined: true },
    "ش has three dots above. Write each dot on its own.",
  ],
  [
    "ـة",
    { code: "wrong-letter", written: "ه" },
    "That looks like ه. Write ـة, closed, with two dots above.",
  ],
  [
    "لا",
    { code: "wrong-letter", written: "ل" },
    "That looks like ل. Lam and alef are written together, as one shape: لا",
  ],
  [
    "ـعـ",
    { code: "wrong-form", expected: "medial", written: "initial" },
    "Right letter! But here it joins on both sides: ـعـ",
  ],
  ["كتب", spelling("ت", "ن"), "Look here: this should be ت, not ن."],
  ["كتب", { code: "order", strokes: [0] }, "Start on the right, at number 1."],
  ["كتب", { ...dots("dots-missing", "ت", 1), index: 1 }, "ت has two dots above; you wrote one."],
  [
    "سطر",
    { code: "part-missing", part: "stem", index: 1, place: [] },
    "ـطـ needs its stem. It goes on the green dots.",
  ],
  [
    "جمل",
    { ...spelling("جـ", "ج"), unjoined: true },
    "These letters are joined. Keep the pen down between them.",
  ],
  [
    "درس",
    { code: "join-extra", index: 1, place: [] },
    "ر never joins the next letter. Write it again, and lift the pen here.",
  ],
  ["كتب", spelling("ت", null), "Look here: ت is missing."],
  ["كتب", spelling(null, "ا"), "Look here: ا does not belong."],
])("%s is corrected in one plain sentence (%#)", (expected, issue, wording) => {
  expect(sentence(expected, issue)).toBe(wording);
});

describe.each(LANGUAGES)("in $code", (language) => {
  test("every correction of every glyph can be said with the bundled clips", () => {
    const recorded = new Set(allClips().map((clip) => clip.language + clip.text));
    for (const glyph of allGlyphs()) {
      expect(language.names[glyph.text]).toBeTruthy();
      const issues: Issue[] = [
        ...(["empty", "unreadable", "mirrored"] as const).map((code) => ({ code })),
        ...(["direction", "order"] as const).map((code) => ({ code, strokes: [] })),
        ...[0, 1, 2, 3, 4, 5, 6].map((written) => dots("dots-extra", glyph.text, written)),
        dots("dots-side", glyph.text, 1),
        { code: "wrong-letter", written: glyph.text },
        { code: "wrong-form", expected: glyph.form, written: "final" },
        spelling(notation(glyph), glyph.text),
        ...PARTS.flatMap((part) => PART_CODES.map((code) => ({ code, part, place: [] }))),
        ...[...ADVICE, "off-track" as const].map((code) => ({ code, place: [] })),
        { ...spelling("جـ", "ج"), unjoined: true },
        ...JOIN_CODES.map((code) => ({ code, index: 0, place: [] })),
        ...HARAKAH_CODES.map((code) => ({
          code,
          index: 0,
          expected: "fatha",
          written: null,
          place: [],
        })),
      ];
      const expected = parseItem(notation(glyph));
      const pieces = issues.flatMap((issue) =>
        ([undefined, "hidden", "whole"] as const).flatMap((answer) =>
          correctionFor(issue, { language, expected, answer }),
        ),
      );
      const unsaid = pieces.filter(
        ({ spoken, clips, language }) =>
          /\p{L}/u.test(spoken) && !recorded.has(language + clips[0]),
      );
      expect(unsaid).toEqual([]);
    }
  });
});

test("any attributes and properties give settings or an error that is fit to show", () => {
  const names = "exercise history items mode attempts words input advance free pen lang".split(" ");
  const value = fc.oneof(fc.jsonValue(), fc.constantFrom("ب ت", "trace", "2", "", " AIR "));
  fc.assert(
    fc.property(fc.dictionary(fc.constantFrom(...names), value, { maxKeys: 3 }), (given) => {
      try {
        expect(readSettings({ items: "ب", ...given }).input).toMatch(/any|air|pointer/);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test.each([
  ["row", parseItem("ب"), "just once"],
  ["phrase", parseItem("باب"), "just one word"],
  ["letters", lettersOf(parseItem("باب"))[1]!, "just one letter"],
  ["character", parseItem("ب"), "Try again"],
] as const)("unreadable ink in %s is told how much to write", (kind, expected, remedy) => {
  const said = correctionFor(
    { code: "unreadable" },
    { language: languageFor("en"), expected, kind },
  );
  expect(said.map(({ shown }) => shown).join("")).toContain(remedy);
});
