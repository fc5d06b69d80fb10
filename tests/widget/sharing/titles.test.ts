import { expect, test } from "vitest";
import { parseExercise } from "../../../sdk/src/item-list";
import { givenAwayBy, titleFor } from "../../../sdk/src/sharing";

test.each([
  ["ب dictation:بَاب", "درس: باب", ["بَاب"]],
  ["باب dictation:باب", "باب", ["باب"]],
  ["trace:ب memory:ب", "حرف ب", []],
  ["ك[ت]اب ق+ل+م", "كتاب وقلم", ["كتاب"]],
  ["memory:«عبد الله»", "عبد الله!", ["عبد الله"]],
  ["memory:«عبد الله»", "عبد الرحمن", []],
])("in %s, the title %s gives away %j", (items, title, told) => {
  expect(givenAwayBy(title, parseExercise({ items }))).toEqual(told);
});

test("a title that tells is replaced by what is on show, or by how the items are hidden", () => {
  const titleOf = (items: string) => titleFor(parseExercise({ items }), "قلم");
  expect(titleOf("ب×3 ب dictation:قلم ت").title).toBe("ب ت");
  expect(titleOf("ق[ل]م")).toEqual({ title: "", hiding: "missing" });
});
