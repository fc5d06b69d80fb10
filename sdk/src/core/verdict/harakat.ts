/** Compares the harakat that were written with those that the item shows. */

import { matchOf } from "../align/match";
import { rounded } from "../align/place";
import { apply } from "../align/register";
import { boxOf, centreOf, gapBetween, respace } from "../ink/geometry";
import type { Board, Stroke } from "../ink/ink";
import type { Marked } from "../ink/marked";
import type { Role } from "../ink/roles";
import type { Segments } from "../ink/segment";
import { glyphsOf, referenceFor } from "../script/compose";
import type { Side } from "../script/letters";
import { HARAKAH_STROKES, harakahMadeOf, harakatOf } from "../script/signs";
import { pointsOf } from "../script/taught";
import type { HarakahIssue } from "./verdict";

const MOST_ISSUES = 3;
/** From other ink and from the board's edge, in the units of `Segments`. */
const CLEARANCE = 0.08;

interface WrittenHarakah {
  name: string;
  roles: Role[];
}

export function harakatIssues(marked: Marked, board?: Board): HarakahIssue[] {
  const roles = inReadingOrder(
    marked.roles.roles.filter(({ slot, count }) => slot?.holds === "harakah" && count > 0),
  );
  const shown = harakatOf(marked.item);
  return glyphsOf(marked.item)
    .flatMap((_, index) => {
      const expected = (shown[index] ?? []).map(({ name }) => name);
      const written = named(roles.filter(({ glyph }) => glyph === index));
      const missing = expected.filter((name) => !written.some((each) => each.name === name));
      const spare = written.filter(({ name }) => !expected.includes(name));
      return Array.from(
        { length: Math.max(missing.length, spare.length) },
        (_, at): HarakahIssue => {
          const [wanted, found] = [missing[at], spare[at]];
          const place = found
            ? found.roles.map(({ mark }) => marked.segments.strokes[mark.stroke]!)
            : within(board, taughtPlace(marked, index, wanted!), marked.segments);
          const code =
            wanted && found ? "harakah-wrong" : wanted ? "harakah-missing" : "harakah-extra";
          return {
            code,
            index,
            expected: wanted ?? null,
            written: found?.name ?? null,
            place: place.map(rounded),
          };
        },
      );
    })
    .slice(0, MOST_ISSUES);
}

/** Whether a mark that was taken for dots is at least as like a harakah. */
export function looksLikeHarakah({ mark: { costs }, kind }: Role): boolean {
  return HARAKAH_STROKES.some((each) => costs[each] <= costs[kind]);
}

function sideOf({ mark }: Role): Side {
  return mark.depth > 0.5 ? "below" : "above";
}

/** A mark may stray from its letter, but not past its neighbour's: two swapped are two mistakes. */
function inReadingOrder(roles: Role[]): Role[] {
  return (["above", "below"] as const).flatMap((side) => {
    const own = roles
      .filter((role) => sideOf(role) === side)
      .sort((first, second) => centreOf(second.mark.box)[0] - centreOf(first.mark.box)[0]);
    const glyphs = own.map(({ glyph }) => glyph).sort((first, second) => first - second);
    return own.map((role, at) => ({ ...role, glyph: glyphs[at]! }));
  });
}

/** The harakat that one letter's marks make. A kasra may be written just under its shadda. */
function named(roles: Role[]): WrittenHarakah[] {
  const crown = roles.find(({ kind }) => kind === "crown");
  const groups = new Map<string, WrittenHarakah & { side: Side }>();
  for (const role of roles) {
    const isUnder =
      crown && role.kind === "slash" && centreOf(role.mark.box)[1] > centreOf(crown.mark.box)[1];
    const side = isUnder ? "below" : sideOf(role);
    const same = [...(groups.get(role.kind + side)?.roles ?? []), role];
    groups.set(role.kind + side, {
      side,
      roles: same,
      name: harakahMadeOf(role.kind, same.length, side),
    });
  }
  return [...groups.values()];
}

function taughtPlace({ item, body }: Marked, glyph: number, name: string): Stroke[] {
  const { affine } = matchOf(item, body);
  const own = referenceFor(item, { harakat: true }).strokes.filter(
    ({ adds, stretches }) => adds === "harakah" && stretches[0]!.glyph === glyph,
  );
  const names = harakatOf(item)[glyph]!.flatMap((harakah) =>
    harakah.strokes.map(() => harakah.name),
  );
  return pointsOf(own.filter((_, at) => names[at] === name)).map((stroke) =>
    stroke.map((point) => apply(affine, point)),
  );
}

/** Tall writing leaves no room over it, so the harakah moves in from the edge, and aside. */
function within(board: Board | undefined, place: Stroke[], { strokes, unit }: Segments): Stroke[] {
  const room = CLEARANCE * unit;
  const { top, bottom } = boxOf(place);
  const down = board ? Math.max(0, room - top) + Math.min(0, board.height - room - bottom) : 0;
  if (down === 0) return place;
  const ink = strokes.flatMap((stroke) => respace(stroke, room));
  const moved = (left: number): Stroke[] =>
    place.map((stroke) => stroke.map(([x, y]) => [x - left, y + down]));
  let left = 0;
  while (left < unit && gapBetween(moved(left).flat(), ink) < 1.5 * room) left += room;
  return moved(left);
}
