import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { INK_LIMITS, InputError, parseInk, rasterize, type Stroke } from "../../sdk/src/core";

const SPEC = { height: 32, width: 32, channels: 1, margin: 3, penWidth: 2 };
const HOOK: Stroke[] = [
  [
    [0, 0],
    [0, 50],
    [80, 50],
  ],
  [[40, 70]],
];

describe("parseInk", () => {
  test("keeps dots, and drops empty strokes and unknown fields", () => {
    expect(parseInk({ text: "ب", strokes: [[], [[1, 2]], [[1, 2, 3]]] })).toEqual({
      strokes: [[[1, 2]], [[1, 2, 3]]],
    });
  });

  test.each([
    [null, /list of "strokes"/],
    [{ strokes: [[[0, 0]], 3] }, /Stroke 2 must be a list/],
    [
      {
        strokes: [
          [
            [0, 0],
            [Number.NaN, 0],
          ],
        ],
      },
      /Stroke 1, point 2/,
    ],
    [{ strokes: [[[0, 1e300]]] }, /Stroke 1, point 1/],
    [{ strokes: [[["1", "2"]]] }, /Stroke 1, point 1/],
    [{ strokes: [[[[0, 0]]]] }, /Stroke 1, point 1/],
    [{ strokes: [], board: { width: 0, height: 1, baseline: 1 } }, /"board"/],
    [{ strokes: Array(INK_LIMITS.strokes + 1).fill([]) }, /limit is 200/],
    [{ strokes: [Array(INK_LIMITS.points + 1).fill([0, 0])] }, /limit of 20000 points/],
  ])("names what is wrong with bad ink (%#)", (ink, message) => {
    expect(() => parseInk(ink)).toThrow(message);
  });

  test("gives ink or an InputError for any value", () => {
    const inks = fc.oneof(
      fc.anything(),
      fc.record({ strokes: fc.anything(), board: fc.anything() }),
    );
    fc.assert(
      fc.property(inks, (value) => {
        try {
          return parseInk(value).strokes.every((stroke) => stroke.length > 0);
        } catch (error) {
          return error instanceof InputError;
        }
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe("rasterize", () => {
  test("draws the same picture at any scale and place", () => {
    const moved = HOOK.map(
      (stroke): Stroke => stroke.map(([x, y]) => [x / 1000 - 7, y / 1000 + 3]),
    );
    const { pixels } = rasterize(HOOK, SPEC);
    for (const [index, value] of rasterize(moved, SPEC).pixels.entries()) {
      expect(value).toBeCloseTo(pixels[index]!, 4);
    }
  });

  test("fits a line between the margins without widening it", () => {
    const { pixels } = rasterize(
      [
        [
          [5, 0],
          [5, 9],
        ],
      ],
      SPEC,
    );
    const inked = [...pixels.keys()].filter((index) => pixels[index]! > 0.9);
    expect(new Set(inked.map((index) => index % 32))).toEqual(new Set([15, 16]));
    expect(inked.length).toBe(2 * 26);
  });

  test("shows a lone point", () => {
    expect(rasterize([[[9, 9]]], SPEC).pixels[16 * 32 + 16]).toBeGreaterThan(0.5);
  });
});
