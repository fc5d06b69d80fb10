/** Says what is wrong with a letter's dots, and how to mend them. */

import { bent } from "../align/bend";
import { matchOf } from "../align/match";
import { boxOf, centreOf, gapBetween, respace, sum } from "../ink/geometry";
import type { Point } from "../ink/ink";
import type { Marked } from "../ink/marked";
import { assignRoles, PLAIN_PRICE, type Role, type Slot, withDots } from "../ink/roles";
import { glyphsOf } from "../script/compose";
import { drawPath } from "../script/curve";
import { type Dots, dotsOf } from "../script/letters";
import { DOT_PATTERNS } from "../script/signs";
import type { DotsIssue } from "./verdict";

// In the units of `Segments`.
/** Of the dot patterns, which are in taught units. */
const PATTERN_SCALE = 0.01;
/** From the body to the nearest dot, and from any ink at all. */
const LIFT = 0.26;
const CLEARANCE = 0.13;
const COLUMN = 0.2;

function dotsOn(roles: readonly Role[], glyph: number): Role[] {
  return roles.filter((role) => role.glyph === glyph && (role.slot?.holds ?? "dot") === "dot");
}

/** The places of the letters whose dots do not add up. */
export function miscounted({ roles: { roles, lacking } }: Marked): number[] {
  const places = [...lacking, ...roles.filter(({ slot }) => !slot)].map(({ glyph }) => glyph);
  return [...new Set(places)].sort((first, second) => first - second);
}

/** The fault that counting found at this place. */
export function countedIssue(marked: Marked, glyph: number): DotsIssue {
  const dots = dotsOn(marked.roles.roles, glyph);
  return issueOf(
    marked,
    glyph,
    dots,
    sum(dots.map(({ count }) => count)),
    dots.filter(({ slot }) => slot),
  );
}

/** The fault of having `written` for its dots, as a network saw. */
export function seenIssue(marked: Marked, glyph: number, written: Dots | null): DotsIssue {
  const counted = miscounted(marked).includes(glyph) && countedIssue(marked, glyph);
  if (counted) return counted;
  const { roles } = assignRoles(
    marked.segments,
    withDots(marked.layout, glyph, written),
    PLAIN_PRICE,
  );
  return issueOf(marked, glyph, dotsOn(roles, glyph), written?.count ?? 0, []);
}

/** The first letter whose dots are run together into a dash or caret. */
export function shorthandIssue(marked: Marked): DotsIssue | null {
  const joined = marked.roles.roles.find(({ slot, count }) => slot?.holds === "dot" && count > 1);
  if (!joined) return null;
  const dots = dotsOn(marked.roles.roles, joined.glyph);
  const written = dots.filter(({ count }) => count > 0).length;
  return { ...issueOf(marked, joined.glyph, dots, written, []), joined: true };
}

function issueOf(
  marked: Marked,
  glyph: number,
  dots: Role[],
  written: number,
  kept: Role[],
): DotsIssue {
  const wanted = dotsOf(glyphsOf(marked.item)[glyph]!.text);
  const expected = wanted?.count ?? 0;
  const strokesOf = (some: Role[]): number[] =>
    some.map(({ mark }) => mark.stroke).sort((first, second) => first - second);
  const erase = strokesOf(dots.filter((role) => !kept.includes(role)));
  const slot = marked.layout.slots.find((each) => each.glyph === glyph && each.holds === "dot");
  return {
    code: written === expected ? "dots-side" : written < expected ? "dots-missing" : "dots-extra",
    expected,
    written,
    side: wanted?.side ?? null,
    strokes: strokesOf(dots),
    ...(marked.item.kind === "word" && { index: glyph }),
    mend: { erase, add: slot ? freePlaces(marked, slot, kept, erase) : [] },
  };
}

/** Where the dots that are still to write go: beside those that stay, or where they are taught. */
function freePlaces(marked: Marked, slot: Slot, kept: Role[], erased: number[]): Point[] {
  const { strokes, unit } = marked.segments;
  const have = sum(kept.map(({ count }) => count));
  const outwards = slot.side === "above" ? -1 : 1;
  const pattern = drawPath(DOT_PATTERNS[slot.count]!).map(
    ({ points: [dot] }): Point => [dot![0] * PATTERN_SCALE * unit, dot![1] * PATTERN_SCALE * unit],
  );
  if (have >= pattern.length) return [];
  const [x, y] =
    have > 0
      ? centreOf(boxOf(kept.map(({ mark }) => strokes[mark.stroke]!)))
      : anchorOf(marked, slot);
  const [fromX, fromY] = centreOf(boxOf([pattern.slice(0, have || 2)]));
  const ink = strokes.flatMap((stroke, at) =>
    erased.includes(at) ? [] : respace(stroke, (CLEARANCE * unit) / 2),
  );
  return pattern.slice(have).map(([across, down]) => {
    const place: Point = [x + across - fromX, y + down - fromY];
    while (slot.side !== "inside" && gapBetween([place], ink) < CLEARANCE * unit)
      place[1] += (outwards * CLEARANCE * unit) / 3;
    ink.push(place);
    return place;
  });
}

/** The taught place of the dots, moved with its letter on to the ink and kept on its own side. */
function anchorOf({ item, body, segments: { unit } }: Marked, { glyph, side }: Slot): Point {
  const match = matchOf(item, body);
  const dots = match.reference.strokes.filter(
    ({ adds, stretches }) => adds === "dot" && stretches[0]!.glyph === glyph,
  );
  const [taughtX, taughtY] = centreOf(boxOf(dots.slice(0, 2).map(({ points }) => points)));
  const [from, to] = [match.taught, bent(match)].map((spots) =>
    spots.flatMap((spot): Point[] => (spot.glyph === glyph ? [[spot.x, spot.y]] : [])),
  ) as [Point[], Point[]];
  const [taught, written] = [boxOf([from]), boxOf([to])];
  const x = written.left + ((taughtX - taught.left) / taught.width) * written.width;
  const y = written.top + ((taughtY - taught.top) / taught.height) * written.height;
  if (side === "inside") return [x, y];
  const { top, bottom } = boxOf([to.filter((point) => Math.abs(point[0] - x) <= COLUMN * unit)]);
  return [
    x,
    side === "above"
      ? Math.max(written.top - 1.5 * LIFT * unit, Math.min(y, top - LIFT * unit))
      : Math.max(bottom, written.bottom) + LIFT * unit,
  ];
}
