import { expect, test } from "vitest";
import { checkExercise } from "../../../sdk/src/core";
import { LESSONS } from "../../../sdk/src/curriculum";
import { LINE_LENGTH, widthOf } from "../../../widget/src/sharing/worksheet/blocks";
import { pagesOf } from "../../../widget/src/sharing/worksheet/pages";

const pages = (items: string[]) => pagesOf(checkExercise({ items }).items);
const LONG = "مستشفياتنا";
const LONGEST = [LONG, `${LONG}×8`, [...LONG].join("+"), `${LONG} `.repeat(12), "١[٢]٣", "ل+ا"];

test("every lesson, and the longest item of each kind, fits its lines and its page", () => {
  for (const items of [...LESSONS.map((lesson) => lesson.items), LONGEST]) {
    for (const blocks of pages(items)) {
      expect(blocks.flatMap(({ rows }) => rows).length, items[0]).toBeLessThanOrEqual(9);
      for (const { rows, scale } of blocks) {
        expect(Math.max(...rows.map(widthOf)) * scale).toBeLessThan(LINE_LENGTH + 1);
      }
    }
  }
});

test("an item that is asked for in several modes is printed once", () => {
  const [blocks] = pages(["trace:ب", "ب×3", "memory:ب"]);
  expect(blocks.map(({ entry }) => entry.drill)).toEqual([undefined, "row"]);
});
