import { existsSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { strokeOrderIssues } from "../../sdk/src/core/align/stroke-order";
import type { Stroke } from "../../sdk/src/core/ink/ink";
import { type ReferenceStroke, referencesOf } from "../../sdk/src/core/script";
import { parseItem } from "../../sdk/src/core/script/item";
import { allGlyphs, notation } from "../../sdk/src/core/script/letters";

const BODIES = new URL("../../../shared/data/val/bodies_pen.jsonl.gz", import.meta.url);

const strokesOf = (typed: string) => referencesOf(parseItem(typed))[0]!.strokes;
const issuesOf = (typed: string, strokes: ReferenceStroke[]) =>
  strokeOrderIssues(
    parseItem(typed),
    strokes.map(({ points }) => points),
    strokes.map(({ role }) => role),
  );
const reversed = ({ role, points }: ReferenceStroke) => ({ role, points: [...points].reverse() });

function lifted({ role, points }: ReferenceStroke, pieces: number): ReferenceStroke[] {
  const at = (piece: number) => Math.floor((piece * points.length) / pieces);
  return Array.from({ length: pieces }, (_, piece) => ({
    role,
    points: points.slice(at(piece), at(piece + 1) + 1),
  }));
}

test.each([1, 2, 4])("every accepted way passes with its first stroke in %i pieces", (pieces) => {
  const faulted = allGlyphs().filter((glyph) =>
    referencesOf(glyph).some(
      ({ strokes: [first, ...rest] }) =>
        issuesOf(notation(glyph), [...lifted(first!, pieces), ...rest]).length > 0,
    ),
  );
  expect(faulted).toEqual([]);
});

test("a body written backwards is named, except where people write both ways", () => {
  const passed = allGlyphs()
    .map(notation)
    .filter((typed) => {
      const [first, ...rest] = strokesOf(typed);
      return issuesOf(typed, [reversed(first!), ...rest])[0]?.code !== "direction";
    });
  expect(passed.join(" ")).toBe("ه ة ٠ ٥ ٧ ٨");
});

test("only the stroke that ran backwards is pointed at", () => {
  const [loop, stem] = strokesOf("ط");
  expect(issuesOf("ط", [loop!, reversed(stem!)])).toEqual([{ code: "direction", strokes: [1] }]);
});

test("dots before the body are out of order, but dots have no order of their own", () => {
  const [body, ...dots] = strokesOf("ث");
  expect(issuesOf("ث", [...dots, body!])).toEqual([{ code: "order", strokes: [0, 1, 2] }]);
  expect(issuesOf("ث", [body!, ...dots.reverse()])).toEqual([]);
});

test("a bowl written before its teeth is out of order", () => {
  const [teeth, bowl] = lifted(strokesOf("س")[0]!, 2);
  expect(issuesOf("س", [bowl!, teeth!])).toEqual([{ code: "order", strokes: [0] }]);
});

test("hamza comes after its seat, but kaf's cap may come first", () => {
  expect(issuesOf("أ", [...strokesOf("أ")].reverse())).toEqual([{ code: "order", strokes: [0] }]);
  const capFirst = strokesOf("كـ")
    .map(({ points }) => ({ role: "body" as const, points }))
    .reverse();
  expect(issuesOf("كـ", capFirst)).toEqual([]);
});

test("any ink gets an answer that points only at its own strokes", () => {
  const coordinate = fc.double({ min: -1e9, max: 1e9, noNaN: true });
  const stroke = fc.record({
    role: fc.constantFrom("body", "mark", "dot"),
    points: fc.array(fc.tuple(coordinate, coordinate), { minLength: 1 }),
  });
  const property = fc.property(
    fc.constantFrom(...allGlyphs()),
    fc.array(stroke),
    (glyph, strokes) => {
      for (const issue of issuesOf(notation(glyph), strokes)) {
        expect(issue.strokes.length).toBeGreaterThan(0);
        expect([...strokes.keys()]).toEqual(expect.arrayContaining(issue.strokes));
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test.skipIf(!existsSync(BODIES))("real pen strokes (needs `shared` beside the checkout)", () => {
  const lines = gunzipSync(readFileSync(BODIES)).toString().trim().split("\n");
  const samples = lines.map((line) => JSON.parse(line));
  const shareFlagged = (alter: (stroke: Stroke) => Stroke) =>
    samples.filter(
      (sample) => strokeOrderIssues(sample, sample.strokes.map(alter), ["body"]).length > 0,
    ).length / samples.length;
  expect(shareFlagged((stroke) => [...stroke].reverse())).toBeGreaterThanOrEqual(0.9);
  expect(shareFlagged((stroke) => stroke)).toBeLessThanOrEqual(0.05);
});
