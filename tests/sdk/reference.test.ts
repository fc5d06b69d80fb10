import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { boxOf, centreOf, distance } from "../../sdk/src/core/ink/geometry";
import { type Reference, referenceFor, referencesOf } from "../../sdk/src/core/script";
import { parseItem } from "../../sdk/src/core/script/item";
import {
  allGlyphs,
  dotsOf,
  hasTailAfter,
  hasTailBefore,
  joinsNext,
  LETTERS,
  notation,
  spell,
} from "../../sdk/src/core/script/letters";

const pointsOf = ({ strokes }: Reference, role?: string) =>
  strokes.filter((stroke) => !role || stroke.role === role).map(({ points }) => points);
const taught = (typed: string) => referenceFor(parseItem(typed));
const longestStep = (reference: Reference) =>
  Math.max(
    0,
    ...pointsOf(reference).flatMap((points) =>
      points.slice(1).map((to, at) => distance(points[at]!, to)),
    ),
  );

describe.each(allGlyphs().map((glyph) => [notation(glyph), glyph] as const))("%s", (_, glyph) => {
  test("every way is smooth, fits the board and joins on the line", () => {
    expect(referencesOf(glyph).length).toBeGreaterThan(0);
    for (const way of referencesOf(glyph)) {
      const box = boxOf(pointsOf(way));
      expect([box.left, box.right]).toEqual([0, expect.closeTo(way.width, 1)]);
      expect(box.top).toBeGreaterThan(-142);
      expect(box.bottom).toBeLessThan(75);
      expect(longestStep(way)).toBeLessThan(5);
      const bodies = pointsOf(way, "body");
      if (hasTailBefore(glyph.form)) expect(bodies[0]![0]).toEqual([way.width, 0]);
      if (hasTailAfter(glyph.form))
        expect(bodies.map((body) => body.at(-1))).toContainEqual([0, 0]);
    }
  });

  test("its dots are counted, placed and clear of the body", () => {
    if (glyph.text === "٠") return; // Zero is itself a dot.
    const { count, side } = dotsOf(glyph.text) ?? { count: 0 };
    for (const way of referencesOf(glyph)) {
      const dots = pointsOf(way, "dot").flat();
      const body = pointsOf(way, "body").flat();
      expect(dots).toHaveLength(count);
      for (const dot of dots) {
        expect(dot[1] < 0 ? "above" : "below").toBe(side);
        expect(Math.min(...body.map((point) => distance(point, dot)))).toBeGreaterThan(15);
      }
    }
  });
});

test("a form that a letter lacks is refused by name", () => {
  expect(() => referencesOf({ text: "د", form: "medial" })).toThrow('"د" has no medial form');
});

test("hamza and madda are marks, on their own side of the seat", () => {
  const height = (typed: string) => centreOf(boxOf(pointsOf(taught(typed), "mark")))[1];
  expect(height("أ")).toBeLessThan(-100);
  expect(height("آ")).toBeLessThan(-100);
  expect(height("لإ")).toBeGreaterThan(0);
  expect(pointsOf(taught("ئ"), "dot")).toEqual([]);
});

test("a word is its joined runs with their stems, then its marks and dots", () => {
  const roles = taught("أرنب").strokes.map(({ role }) => role);
  expect(roles).toEqual(["body", "body", "body", "mark", "dot", "dot"]);
  expect(pointsOf(taught("مطر"), "body")).toHaveLength(2);
});

test("any word has one unbroken stroke for each joined run", () => {
  const unlifted = LETTERS.filter((letter) => !"جحخطظلء".includes(letter));
  const words = fc.array(fc.constantFrom(...unlifted), { minLength: 2, maxLength: 10 });
  const property = fc.property(words, (letters) => {
    const word = taught(letters.join(""));
    const runs = 1 + letters.slice(0, -1).filter((letter) => !joinsNext(letter)).length;
    expect(pointsOf(word, "body")).toHaveLength(runs);
    expect(longestStep(word)).toBeLessThan(5);
  });
  fc.assert(property, { seed: 1 });
});

test("words run leftwards and numbers rightwards", () => {
  const lefts = (typed: string) =>
    pointsOf(taught(typed), "body").map((body) => boxOf([body]).left);
  expect(lefts("دار")).toEqual(lefts("دار").sort((first, second) => second - first));
  expect(lefts("١٧٥")).toEqual(lefts("١٧٥").sort((first, second) => first - second));
});

test("composing leaves the glyphs as they were", () => {
  const glyphs = spell("ببب");
  const before = structuredClone(glyphs.map(referencesOf));
  taught("ببب");
  taught("ـبـ");
  expect(glyphs.map(referencesOf)).toEqual(before);
});

test("the pen is lifted before a joined hah, and the next letter carries on from it", () => {
  const [lam, rest] = pointsOf(taught("لحم"), "body");
  expect(boxOf([lam!]).top).toBe(-100);
  expect(boxOf([rest!]).bottom).toBeGreaterThan(50);
  expect(longestStep(taught("لحم"))).toBeLessThan(5);
});
