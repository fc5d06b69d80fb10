import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  type Attempt,
  classFigures,
  expectedAt,
  InputError,
  isTest,
  type Outcome,
  progressOf,
  promptOf,
  questionAt,
  rulesAt,
  secondQuestion,
  skippedAt,
  stepsOf,
  typedItems,
  type Verdict,
} from "../../sdk/src/core";
import { parseExercise } from "../../sdk/src/item-list";

const itemsOf = (items: unknown) => parseExercise({ items }).items;
const tries = (part: number | null, ...outcomes: Outcome[]): Attempt[] =>
  outcomes.map((outcome) => ({ item: 0, part, outcome }));

describe("the typed notation", () => {
  test.each([
    [{ text: "كتاب", drill: "join" }, ["ك+ت+ا+ب", "ك + ت + ا + ب", "join:كتاب", "كـ+ـتـ+ـا+ب"]],
    [{ text: "كِتَاب", drill: "missing", hole: 1 }, ["كِ[تَ]اب", "كِ[ت]َاب", "كِـ[ـتَـ]ـاب"]],
    [{ text: "باب", drill: "missing", hole: 0 }, ["[ب]اب"]],
    [{ text: "سلام", drill: "missing", hole: 1 }, ["س[لا]م", "س[ل]ام", "سل[ا]م"]],
    [{ text: "ب", drill: "row", count: 3 }, ["ب×3", "ب*3", "ب×٣", "ب × 3", "بx3", "\u200fب×۳"]],
    [{ text: "بـ", mode: "trace", drill: "row", count: 2 }, ["trace:بـ×2", "Trace:بـ*2"]],
    [{ text: "عبد الرحمن" }, ['"عبد الرحمن"', "«عبد  الرحمن»", "”عبد الرحمن“", "'عبد الرحمن'"]],
    [{ text: "نعم، ذهب.", mode: "memory" }, ["memory:«نعم، ذهب.»", 'memory:"نعم، ذهب".']],
    [{ text: "قال: «نعم»" }, ['"قال: «نعم»"', '«قال: "نعم"»']],
  ])("reads %j among other items, and prints it", (item, spellings) => {
    const items = [{ text: "ا" }, item, { text: "٢" }];
    for (const typed of spellings) {
      expect(itemsOf(`ا ${typed}، 2`), typed).toEqual(items);
      expect(itemsOf(["ا", typed, "2"]), typed).toEqual(items);
    }
    expect(itemsOf(typedItems(itemsOf(items)))).toEqual(items);
  });

  test("leaves lists as they were", () => {
    expect(itemsOf("عبد الرحمن")).toHaveLength(2);
    expect(itemsOf('"ب ت ث"')).toHaveLength(3);
    expect(itemsOf('["باب","قلم"]')).toHaveLength(2);
    expect(itemsOf('["عبد الرحمن","قلم"]')).toEqual([{ text: "عبد الرحمن" }, { text: "قلم" }]);
  });

  test.each([
    [`"${"قلم ".repeat(13)}"`, /has 13 words; the limit is 12/],
    ['"ذهب Ali"', /"A", which is not an Arabic letter/],
    ["ب×9", /a row has 2 to 8 copies/],
    ["ك[تا]ب", /one letter in its brackets/],
    ["ب+", /two letters or more to join/],
    ["«ذهب الولد»×2", /is a phrase/],
    [[{ text: "باب", drill: "missing", hole: 3 }], /"hole" from 0 to 2/],
    [[{ text: "باب", hole: 1 }], /is not "missing"/],
    [[{ text: "ب", mode: "sing" }], /Item 1: "mode" must be one of/],
  ])("names what is wrong with %j", (items, message) => {
    expect(() => itemsOf(items)).toThrow(message);
  });

  test("prints whatever it reads so that it reads the same, and otherwise refuses", () => {
    const unit = fc.constantFrom(...'بلا َـ٢+[]×«»".،', "كتب", "trace:", "join:");
    fc.assert(
      fc.property(fc.string({ unit, maxLength: 9 }), (typed) => {
        let items: ReturnType<typeof itemsOf>;
        try {
          items = itemsOf([typed]);
        } catch (error) {
          return expect(error).toBeInstanceOf(InputError) && undefined;
        }
        expect(itemsOf(typedItems(items))).toEqual(items);
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});

describe("each kind of item", () => {
  const exercise = parseExercise({ items: "ك+ت+ب كِ[تَ]اب dictation:بـ×2 «هو، ذهب!» بَا" });

  test("has its prompt and its steps", () => {
    expect(exercise.items.map(promptOf)).toEqual([
      "ك + ت + ب",
      "كِـ□ـاب",
      "بـ × ٢",
      "هو، ذهب!",
      "بَا",
    ]);
    const asked = exercise.items.map((_, item) =>
      stepsOf(exercise, item).map((step) => expectedAt(exercise, step).display),
    );
    expect(asked).toEqual([["كتب"], ["ـتَـ"], ["بـ", "بـ"], ["هو", "ذهب"], ["بَـ", "ـا"]]);
  });

  test("has its own rules", () => {
    expect(rulesAt(exercise, { item: 0, part: null })).toMatchObject({ joins: "graded" });
    expect(rulesAt(exercise, { item: 2, part: 0 })).toMatchObject({ mode: "dictation" });
    expect(rulesAt(exercise, { item: 3, part: 0 })).not.toHaveProperty("joins");
    expect(exercise.items.filter((entry) => isTest(exercise, entry))).toEqual([exercise.items[2]]);
  });

  test("has its columns on the class page", () => {
    const { columns } = classFigures(exercise, []);
    expect(columns.map(({ label }) => label).join(" ")).toBe("كتب ت بـ هو ذهب ب ا");
  });

  test("cannot be written in parts that it lacks", () => {
    expect(() => expectedAt(exercise, { item: 0, part: 0 })).toThrow(/no part 1/);
    expect(() => expectedAt(exercise, { item: 3, part: null })).toThrow(/part by part/);
    expect(progressOf(exercise, [{ item: 3, part: null, outcome: "right" }]).score).toBe(0);
  });
});

describe("a phrase", () => {
  const settings = { items: "«ذهب الولد إلى البيت»", attempts: 2 };

  test("earns a share for each word, and a skip gives up one", () => {
    const exercise = parseExercise(settings);
    const begun = [...tries(0, "wrong", "right"), ...tries(1, "skipped")];
    expect(skippedAt(exercise, { item: 0, part: 1 }).item.text).toBe("الولد");
    expect(progressOf(exercise, begun).next).toEqual({ item: 0, part: 2 });
    const ended = [...begun, ...tries(2, "wrong", "wrong", "right"), ...tries(3, "right")];
    expect(progressOf(exercise, ended)).toMatchObject({ score: 0.5, earned: 0, next: null });
  });

  test.each([
    ["shown", 0.75],
    ["unheard", 0.625],
  ] as const)("in a test, a word that is %s costs only what was seen", (help, score) => {
    const exercise = parseExercise({ ...settings, mode: "dictation" });
    const helped: Attempt = { item: 0, part: 1, outcome: "helped", help };
    const rest = [1, 2, 3].flatMap((part) => tries(part, "right"));
    expect(progressOf(exercise, [...tries(0, "right"), helped, ...rest]).score).toBe(score);
  });
});

describe("a word that is asked for letter by letter, and written joined", () => {
  const exercise = parseExercise({ items: "باب", attempts: 2 });

  test.each([
    [[], 1],
    [tries(0, "wrong"), 1],
    [tries(0, "right"), 1],
    [tries(0, "wrong", "wrong"), 0],
  ])("ends the word, and passes unless a letter was missed (%#)", (before, score) => {
    const progress = progressOf(exercise, [...before, ...tries(null, "right")]);
    expect(progress).toMatchObject({ score, next: null });
  });

  test("gains no tries", () => {
    const attempts = [...tries(0, "wrong"), ...tries(null, "wrong", "right")];
    expect(progressOf(exercise, attempts).score).toBe(0);
  });
});

describe("a joined word that is spelled out, and then written joined", () => {
  const exercise = parseExercise({ items: "باب", attempts: 2, words: "joined", mode: "trace" });

  test("is asked of the judge, with no track to follow", () => {
    const letter = questionAt(exercise, { item: 0, part: 1 });
    const verdict = { neatness: null } as Verdict;
    expect(secondQuestion(exercise, { ...letter, verdict })).toMatchObject({
      step: { item: 0, part: null },
      item: { text: "باب" },
      rules: { mode: "copy" },
    });
  });

  test.each([
    [tries(0, "right"), 1],
    [tries(0, "wrong"), 1],
    [[...tries(null, "wrong"), ...tries(0, "wrong")], 0],
  ])("ends the word, and passes unless a letter was missed (%#)", (before, score) => {
    const progress = progressOf(exercise, [...before, ...tries(null, "right")]);
    expect(progress).toMatchObject({ score, next: null });
  });
});

describe("in a test, a part that is given up is shown, so its like earns nothing", () => {
  const rest = [...tries(1, "right"), ...tries(2, "right")];

  test.each([
    ["ب×3", "counted", "skipped", 0],
    ["ب×3", "counted", "wrong", 0],
    ["ب×3", "counted", "right", 1],
    ["ب×3", "free", "skipped", 2 / 3],
    ["«باب بيت باب»", "counted", "skipped", 1 / 3],
    ["«باب بيت نور»", "counted", "skipped", 2 / 3],
  ] as const)("%s, help %s, first %s", (items, help, first, score) => {
    const exercise = parseExercise({ items, help, mode: "dictation", attempts: 1 });
    expect(progressOf(exercise, [...tries(0, first), ...rest]).score).toBeCloseTo(score);
  });
});
