import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LETTERS, parseItem, referenceFor, type Stroke, spell } from "../../sdk/src/core";
import { segment } from "../../sdk/src/core/ink/segment";
import { bestPath, logLikelihood, peaks } from "../../sdk/src/core/readers/ctc";
import { rasterizeWord } from "../../sdk/src/core/readers/word-raster";
import { differences, glyphAt, writtenAs } from "../../sdk/src/core/script/spelling";

const SEEDED = { seed: 7, numRuns: 60 };
const SPEC = { height: 40, width: null, channels: 2, margin: 1, penWidth: 1.3 };

const strokesOf = (word: string): Stroke[] =>
  referenceFor(parseItem(word)).strokes.map(({ points }) => points);

describe("CTC", () => {
  test("the likelihood is the sum over every path that collapses to the labels", () => {
    const row = fc.array(fc.float({ min: 0.125, max: 1, noNaN: true }), {
      minLength: 3,
      maxLength: 3,
    });
    const rows = fc.array(row, { minLength: 5, maxLength: 5 });
    const labels = fc.array(fc.constantFrom(0, 1), { maxLength: 3 });
    const property = fc.property(rows, labels, (rows, labels) => {
      let sum = 0;
      for (let number = 0; number < 3 ** 5; number++) {
        const path = [...number.toString(3).padStart(5, "0")].map(Number);
        const collapsed = path.filter((label, step) => label !== 2 && label !== path[step - 1]);
        if (collapsed.join() !== labels.join()) continue;
        sum += path.reduce((product, label, step) => product * rows[step]![label]!, 1);
      }
      const steps = { rows: rows.map((each) => Float32Array.from(each)), blank: 2 };
      expect(logLikelihood(steps, labels)).toBeCloseTo(Math.log(sum), 6);
    });
    fc.assert(property, SEEDED);
  });

  test("a doubled letter needs a blank between its halves, and each is found in its place", () => {
    const rows = [0, 2, 0, 1, 1].map((best) =>
      Float32Array.from([0, 1, 2], (label) => (label === best ? 0.8 : 0.1)),
    );
    expect(bestPath({ rows, blank: 2 })).toEqual([0, 0, 1]);
    expect(peaks({ rows, blank: 2 }, [0, 0, 1])).toEqual([0, 2, 3]);
  });
});

describe("edits", () => {
  test("the differences, carried out from the last, turn one word into the other", () => {
    const word = fc.array(fc.constantFrom(...LETTERS.slice(1, 6)), { maxLength: 7 });
    const property = fc.property(word, word, (source, target) => {
      const edits = differences(spell(source.join("")), spell(target.join("")));
      const letters = [...source];
      for (const { index, from, to } of [...edits].reverse()) {
        letters.splice(index, from === null ? 0 : 1, ...(to === null ? [] : [to]));
      }
      expect(letters).toEqual(target);
      expect(edits.length).toBeLessThanOrEqual(Math.max(source.length, target.length));
    });
    fc.assert(property, SEEDED);
  });

  test("a letter left apart, and the one after it, take other forms", () => {
    const [first, ...rest] = writtenAs([..."جمل"]);
    const word = [{ ...first!, apart: true as const }, ...rest];
    expect(word.map((_, place) => glyphAt(word, place).form)).toEqual([
      "isolated",
      "initial",
      "final",
    ]);
  });
});

describe("the raster", () => {
  test("is the same whatever the size, place, order and direction of the strokes", () => {
    const strokes = strokesOf("شجرة");
    const other = strokes
      .map((stroke): Stroke => stroke.map(([x, y]) => [x * 1e-3 + 7, y * 1e-3 - 3]))
      .map((stroke) => stroke.reverse())
      .reverse();
    const [one, two] = [strokes, other].map(
      (each) => rasterizeWord(segment(each, true), SPEC).pixels,
    );
    expect(two).toHaveLength(one!.length);
    expect(Math.max(...one!.map((pixel, index) => Math.abs(pixel - two![index]!)))).toBeLessThan(
      0.3,
    );
  });

  test("stays small and finite for any ink", () => {
    const coordinate = fc.oneof(fc.constant(0), fc.double({ min: -1e9, max: 1e9, noNaN: true }));
    const stroke = fc.array(fc.tuple(coordinate, coordinate), { minLength: 1, maxLength: 6 });
    const property = fc.property(fc.array(stroke, { minLength: 1, maxLength: 4 }), (strokes) => {
      const { width, pixels } = rasterizeWord(segment(strokes, true), SPEC);
      expect(width).toBeGreaterThan(0);
      expect(width).toBeLessThanOrEqual(256);
      expect(pixels.every((pixel) => pixel >= 0 && pixel <= 1)).toBe(true);
      expect(pixels.some((pixel) => pixel > 0)).toBe(true);
    });
    fc.assert(property, { ...SEEDED, numRuns: 200 });
  });
});
