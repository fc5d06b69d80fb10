import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  allGlyphs,
  dotsOf,
  notation,
  type Point,
  parseItem,
  referenceFor,
  type Stroke,
} from "../../sdk/src/core";
import { assignRoles, layoutOf, PLAIN_PRICE } from "../../sdk/src/core/ink/roles";
import { likelyMarks, segment } from "../../sdk/src/core/ink/segment";
import { tidy } from "../../sdk/src/core/ink/tidy";

const taught = (typed: string, role?: string): Stroke[] =>
  referenceFor(parseItem(typed), { harakat: true })
    .strokes.filter((stroke) => !role || stroke.role === role)
    .map(({ points }) => points);
const line = (from: Point, to: Point): Stroke => [
  from,
  [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2],
  to,
];
const ring = (x: number, y: number, radius: number): Stroke =>
  Array.from({ length: 13 }, (_, at) => [
    x + radius * Math.cos(at / 2),
    y + radius * Math.sin(at / 2),
  ]);

/** What each stroke is, when `typed` was asked for. */
function rolesAs(typed: string, strokes: Stroke[]): string[] {
  const item = parseItem(typed);
  const { roles } = assignRoles(
    segment(strokes, item.kind === "word"),
    layoutOf(item),
    PLAIN_PRICE,
  );
  return strokes.map((_, at) => {
    const role = roles.find(({ mark }) => mark.stroke === at);
    return role ? `${role.slot ? "" : "spare "}${role.kind}` : "body";
  });
}

describe("the taught strokes", () => {
  test.each([...allGlyphs().map(notation), "بيت", "كتاب", "أرنب", "شجرة", "قَلَمٌ", "تَ", "يِ", "دُبٌّ"])(
    "of %s each get their own role",
    (typed) => {
      const item = parseItem(typed);
      const { strokes } = referenceFor(item, { harakat: true });
      const found = assignRoles(
        segment(taught(typed), item.kind === "word"),
        layoutOf(item),
        PLAIN_PRICE,
      );
      const held = strokes.map(
        (_, at) => found.roles.find(({ mark }) => mark.stroke === at)?.slot?.holds,
      );
      expect(held).toEqual(strokes.map(({ adds }) => adds));
      expect(found.lacking).toEqual([]);
    },
  );

  test("have marks that look like marks with nothing asked for", () => {
    expect(likelyMarks(segment(taught("بيت"), true))).toHaveLength(5);
    expect(likelyMarks(segment(taught("دار"), true))).toEqual([]);
  });
});

describe("dots", () => {
  const [tray] = taught("ت", "body") as [Stroke];

  test.each([9, 14, 30, 55])("a flat dash %i wide stands for two", (width) => {
    expect(rolesAs("ت", [tray, line([54 + width / 2, -44], [54 - width / 2, -45])])).toEqual([
      "body",
      "dash",
    ]);
  });

  test("a point, or an upright tick, is only ever one", () => {
    for (const mark of [[[54, -44]], line([54, -52], [55, -36])] as Stroke[]) {
      const { lacking } = assignRoles(segment([tray, mark]), layoutOf(parseItem("ت")), PLAIN_PRICE);
      expect(lacking.map(({ count }) => count)).toEqual([dotsOf("ت")!.count]);
    }
  });

  test("a caret stands for three, and so does a dash with a dot", () => {
    expect(
      rolesAs("ث", [
        tray,
        [
          [68, -38],
          [54, -60],
          [40, -38],
        ],
      ]),
    ).toEqual(["body", "caret"]);
    expect(rolesAs("ث", [tray, line([68, -40], [40, -40]), [[54, -60]]])).toEqual([
      "body",
      "dash",
      "dot",
    ]);
  });

  test("a small ring is one, and so is a dot that was pressed twice", () => {
    expect(rolesAs("ب", [tray, ring(54, 25, 5)])).toEqual(["body", "dot"]);
    expect(rolesAs("ب", [tray, [[54, 25]], [[55, 25]]])).toEqual(["body", "dot", "again"]);
  });

  test("one too many, or one on the wrong side, is spare", () => {
    expect(rolesAs("ت", taught("ث")).filter((role) => role === "spare dot")).toHaveLength(1);
    expect(rolesAs("ب", [tray, [[54, -44]]])).toEqual(["body", "spare dot"]);
  });

  test("a fatha is no dash when the item shows one", () => {
    expect(rolesAs("بَ", taught("بَ"))).toEqual(["body", "dot", "slash"]);
    expect(rolesAs("ب", taught("بَ"))).toEqual(["body", "dot", "spare dash"]);
  });
});

describe("the body", () => {
  test("keeps a head that was written apart from it", () => {
    const [whole] = taught("ع") as [Stroke];
    const head = whole.slice(0, 36).map(([x, y]): Point => [x, y - 9]);
    expect(rolesAs("ع", [head, whole.slice(44)])).toEqual(["body", "body"]);
  });

  test("keeps a serif, and a stem that stops short", () => {
    const [lam] = taught("ل") as [Stroke];
    expect(rolesAs("ل", [lam, line([66, -101], [77, -94])])).toEqual(["body", "body"]);
    const [loop, stem] = taught("ط") as [Stroke, Stroke];
    expect(rolesAs("ط", [loop, stem.slice(0, -8)])).toEqual(["body", "body"]);
  });
});

describe("any ink", () => {
  const coordinate = fc.oneof(fc.constant(0), fc.double({ min: -1e9, max: 1e9, noNaN: true }));
  const strokes = fc.array(
    fc.array(fc.tuple(coordinate, coordinate), { minLength: 1, maxLength: 6 }),
    { minLength: 1, maxLength: 7 },
  );

  test("gives each stroke one role", () => {
    fc.assert(
      fc.property(strokes, (ink) => void expect(rolesAs("ثلج", ink)).toContain("body")),
      { seed: 3 },
    );
  });

  test("is thinned to a bounded number of points, or refused as a scribble", () => {
    const dense = Array.from(
      { length: 20_000 },
      (_, at): Point => [Math.cos(at / 6000), Math.sin(at / 6000)],
    );
    expect(tidy({ strokes: [dense] })![0]!.length).toBeLessThan(610);
    expect(tidy({ strokes: [dense.map(([x], at) => [x, at % 2])] })).toBeNull();
  });
});
