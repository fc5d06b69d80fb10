import { describe, expect, test } from "vitest";
import { allGlyphs, notation, parseItem, spell } from "../../sdk/src/core";

describe("parseItem", () => {
  test.each([
    ["ب", "ب", "isolated"],
    ["بـ", "ب", "initial"],
    ["ـبـ", "ب", "medial"],
    ["ـــب", "ب", "final"],
    ["\ufeff \u200fـبَـ\u200e ", "ب", "medial"],
    ["\ufe8f", "ب", "isolated"],
    ["\ufe90", "ب", "final"],
    ["\ufe91", "ب", "initial"],
    ["\ufe92", "ب", "medial"],
    ["\ufefc", "لا", "final"],
    ["\ufbfe", "ي", "initial"],
    ["ی", "ي", "isolated"],
    ["کـ", "ك", "initial"],
    ["ا\u0654", "أ", "isolated"],
    ["ـدـ", "د", "final"],
    ["7", "٧", "isolated"],
    ["۴", "٤", "isolated"],
  ])("reads %j as %s, %s", (typed, text, form) => {
    expect(parseItem(typed)).toMatchObject({ text, form });
  });

  test("shows a word's harakat without grading them", () => {
    expect(parseItem("کِتـَاب")).toEqual({
      kind: "word",
      text: "كتاب",
      form: "isolated",
      display: "كِتَاب",
    });
  });

  test.each(["ذهب الولد", "ذهب\u00a0الولد", "ذَهَبَ \u200f الولد", "١ ٢"])(
    "refuses to fuse %j into one",
    (typed) => {
      expect(() => parseItem(typed)).toThrow("has a space in it");
    },
  );

  test("takes a named form as people type it", () => {
    expect(parseItem("ب", " Medial ").display).toBe("ـبـ");
    expect(parseItem("بـ", "").form).toBe("initial");
    expect(() => parseItem("ب", "middle")).toThrow(/one of isolated/);
  });

  test("lets the item decide what is read", () => {
    expect(["لا", "٣", "12", "باب"].map((typed) => parseItem(typed).kind)).toEqual([
      "letter",
      "digit",
      "number",
      "word",
    ]);
  });

  test("reads back the notation of every glyph", () => {
    for (const glyph of allGlyphs()) expect(parseItem(notation(glyph))).toMatchObject(glyph);
  });

  test.each([
    ["b", /"b", which is not an Arabic letter/],
    ["پ", /"پ", which is not an Arabic letter/],
    ["ـَ", /no letter or digit/],
    ["ب1", /mixes letters and digits/],
    ["ب".repeat(11), /the limit is 10/],
    [5, /must be text/],
  ])("refuses %j", (typed, message) => {
    expect(() => parseItem(typed)).toThrow(message);
  });
});

test.each([
  ["مدرسة", "مـ ـد ر سـ ـة"],
  ["سلام", "سـ ـلا م"],
  ["شيء", "شـ ـي ء"],
  ["بئر", "بـ ـئـ ـر"],
  ["الأم", "ا لأ م"],
])("%s is spelt %s", (word, glyphs) => {
  expect(spell(word).map(notation).join(" ")).toBe(glyphs);
});
