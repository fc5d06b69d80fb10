/** Gives each mark its role in the item that was asked for: a dot, a sign, a harakah or the body. */
import { glyphsOf, inkOfGlyph, referenceFor } from "../script/compose";
import type { Item } from "../script/item";
import { characterOf, type Dots, type Side } from "../script/letters";
import { HARAKAH_STROKES, harakatOf } from "../script/signs";
import { pointsOf } from "../script/taught";
import { boxOf, centreOf, gapBetween, leastBy, ramp } from "./geometry";
import type { Kind } from "./looks";
import type { Mark, Segments } from "./segment";

/** A place for marks: the dots of one letter, its sign, a loose part, or one stroke of a harakah. */
export interface Slot {
  holds: "dot" | "sign" | "part" | "harakah";
  glyph: number;
  /** `inside` is in the body's belly. Null is anywhere, as for a kasra, which may go with its shadda. */
  side: Side | "inside" | null;
  /** How many it needs. */
  count: number;
  /** The kinds of mark that fill it, and how many each counts for. */
  takes: Partial<Record<Kind, number>>;
  /** Where it is taught, from 0 at the left of the bodies to 1 at their right. */
  across: number;
  /** A part that does not touch its body, and so cannot have been written in one stroke with it. */
  isApart?: boolean;
}

/** A mark that is not the body's. With no slot, it is a dot too many. */
export interface Role {
  mark: Mark;
  kind: Kind;
  slot: Slot | null;
  count: number;
  glyph: number;
}

export interface Roles {
  roles: Role[];
  /** The slots that are short of dots. */
  lacking: Slot[];
  /** The most that any one mark or fault cost, beyond the plainest reading of it. */
  misfit: number;
}

export interface Layout {
  slots: Slot[];
  /** For each glyph, where it is across the bodies. */
  glyphs: number[];
  /** Harakat are graded, so a mark may be one that the item does not show. */
  anyHarakah?: boolean;
  /** Of the bodies, in taught units. */
  width: number;
}

const DOTS = { dot: 1, dash: 2, caret: 3 } as const;
/** Prices of a fault: one that nothing else comes to, and one at which it is plain to see. */
export const HIGHEST_PRICE = 12;
export const PLAIN_PRICE = 3;
const WRONG_SIDE = 9;
/** How surely a mark is not on each side, from 0 to 1. */
const SIDES = {
  above: ({ depth }: Mark): number => ramp(depth, 0.5, 0.95),
  below: ({ depth }: Mark): number => ramp(depth, 0.25, 0),
  inside: ({ depth, level }: Mark): number =>
    Math.min(ramp(depth, 0.25, 0), ramp(level, 0.35, 0.1)),
};
/** In taught units: how far a mark often strays from its letter, and the most that this costs. */
const DRIFT = 55;
const FAR_OFF = 4;
/** What it costs to read a mark as a harakah other than those shown. Higher passes more of them. */
const UNSHOWN_HARAKAH = 2.5;
/** A sign often runs into its letter, so not finding one says less than not finding a dot. */
const NO_SIGN = 4;
/** Of two readings that look as likely, a harakah that is shown comes first and a loose part last. */
const SLOT_COSTS: Partial<Record<Slot["holds"], number>> = { harakah: -0.5, part: 0.5 };
/** But the loose part of a letter comes before a harakah, which may be left out. */
const NO_PART = 2;
/** In taught units. */
const TOUCHING = 6;
const BEAM = 30;

const layouts = new Map<string, Layout>();
const MOST_LAYOUTS = 500;

export function layoutOf(item: Item): Layout {
  const key = `${item.display} ${item.text} ${item.form}`;
  if (!layouts.has(key)) {
    if (layouts.size >= MOST_LAYOUTS) layouts.clear();
    layouts.set(key, layOut(item));
  }
  return layouts.get(key)!;
}

function layOut(item: Item): Layout {
  const { strokes } = referenceFor(item);
  const bodies = strokes.filter(({ adds }) => !adds);
  const { left, width } = boxOf(pointsOf(bodies));
  const lines = pointsOf(bodies.filter(({ role }) => role === "body")).flat();
  const harakat = harakatOf(item);
  const glyphs = glyphsOf(item).map(
    (_, glyph) => (centreOf(boxOf(inkOfGlyph(bodies, glyph)))[0] - left) / (width || 1),
  );
  const slots = glyphsOf(item).flatMap(({ text }, glyph): Slot[] => {
    const { dots, sign } = characterOf(text);
    const place = { glyph, across: glyphs[glyph]!, count: 1 };
    const own = strokes.filter(({ stretches }) => stretches[0]!.glyph === glyph);
    const dot = own.find(({ adds }) => adds === "dot")?.points[0];
    const isInside = dots?.side === "below" && dot![1] < boxOf(inkOfGlyph(bodies, glyph)).bottom;
    const part = pointsOf(own.filter(({ role, adds }) => role === "mark" && !adds)).flat();
    return [
      ...(dots
        ? [
            {
              ...place,
              count: dots.count,
              side: isInside ? "inside" : dots.side,
              holds: "dot",
              takes: DOTS,
            } as const,
          ]
        : []),
      ...(part.length > 0
        ? [
            {
              ...place,
              side: null,
              holds: "part",
              takes: { sign: 1 },
              isApart: gapBetween(part, lines) > TOUCHING,
            } as const,
          ]
        : []),
      ...(sign ? [{ ...place, side: sign.side, holds: "sign", takes: { sign: 1 } } as const] : []),
      ...(harakat[glyph] ?? []).flatMap(({ side, strokes }, _, all) =>
        strokes.map(
          (kind): Slot => ({
            ...place,
            side: side === "below" && all.length > 1 ? null : side,
            holds: "harakah",
            takes: { [kind]: 1 },
          }),
        ),
      ),
    ];
  });
  return { slots, glyphs, width };
}

/** The same layout with other dots on one glyph, or with none. */
export function withDots(layout: Layout, glyph: number, dots: Dots | null): Layout {
  const others = layout.slots.filter((slot) => slot.glyph !== glyph || slot.holds !== "dot");
  const own: Slot[] = dots
    ? [{ ...dots, glyph, holds: "dot", takes: DOTS, across: layout.glyphs[glyph]! }]
    : [];
  return { ...layout, slots: [...others, ...own] };
}

/** The strokes that have no role but to be the body. */
export function bodyStrokes({ strokes }: Segments, { roles }: Roles): number[] {
  return [...strokes.keys()].filter((at) => !roles.some(({ mark }) => mark.stroke === at));
}

interface Choice {
  role: Role | null;
  /** The slot's number, or -1. */
  fills: number;
  cost: number;
}

/** The choices made for the marks so far, newest first. */
interface Path {
  filled: number[];
  cost: number;
  choice?: Choice;
  before?: Path;
}

/**
 * The cheapest reading of all the marks together. A dot too many, or a slot left short, costs
 * `price`: a high one finds how hard it is to call the marks right, and a low one names the fault.
 * Harakat and loose parts may be left out.
 */
export function assignRoles(segments: Segments, layout: Layout, price: number): Roles {
  const { slots } = layout;
  const marks = [...segments.marks].sort((first, second) => second.box.right - first.box.right);
  let paths: Path[] = [{ filled: slots.map(() => 0), cost: 0 }];
  for (const mark of marks) {
    const choices = choicesFor(mark, segments, layout, price);
    const steps = paths
      .flatMap((before) =>
        choices.map((choice) => ({ before, choice, cost: before.cost + choice.cost })),
      )
      .filter(
        ({ before, choice: { fills, role } }) =>
          fills < 0 || before.filled[fills]! + role!.count <= slots[fills]!.count,
      )
      .sort((first, second) => first.cost - second.cost);
    const cheapest = new Map<string, Path>();
    for (const step of steps) {
      const { fills, role } = step.choice;
      const filled = fills < 0 ? step.before.filled : [...step.before.filled];
      if (fills >= 0) filled[fills]! += role!.count;
      const key = String.fromCharCode(...filled);
      if (!cheapest.has(key)) cheapest.set(key, { ...step, filled });
      if (cheapest.size === BEAM) break;
    }
    paths = [...cheapest.values()];
  }
  const lackingIn = ({ filled }: Path): Slot[] =>
    slots.filter(({ holds, count }, at) => holds === "dot" && filled[at]! < count);
  const signless = ({ filled }: Path): number =>
    slots.some(({ holds }, at) => holds === "sign" && filled[at] === 0) ? NO_SIGN : 0;
  const partless = ({ filled }: Path): number =>
    NO_PART * slots.filter(({ isApart }, at) => isApart && filled[at] === 0).length;
  const best = leastBy(
    paths,
    (path) => path.cost + price * lackingIn(path).length + signless(path) + partless(path),
  );
  const chosen: Choice[] = [];
  for (let path = best; path.choice; path = path.before!) chosen.unshift(path.choice);
  const lacking = lackingIn(best);
  return {
    roles: withRepeats(chosen.flatMap(({ role }) => role ?? [])),
    lacking,
    misfit: Math.max(
      lacking.length > 0 ? price : 0,
      signless(best),
      ...chosen.map(({ cost, role }) =>
        role?.slot?.holds === "harakah" && layout.anyHarakah ? 0 : cost,
      ),
    ),
  };
}

function choicesFor(mark: Mark, { bodyBox }: Segments, layout: Layout, price: number): Choice[] {
  const { costs } = mark;
  const across = (centreOf(mark.box)[0] - bodyBox.left) / (bodyBox.width || 1);
  const glyph = layout.glyphs.indexOf(leastBy(layout.glyphs, (place) => Math.abs(place - across)));
  const spare = leastBy(Object.keys(DOTS) as (keyof typeof DOTS)[], (kind) => costs[kind]);
  const plainest = Math.min(costs.body, costs.again, costs[spare]);
  const unslotted: Choice[] = [
    { role: null, fills: -1, cost: costs.body },
    { role: { mark, kind: "again", slot: null, count: 0, glyph }, fills: -1, cost: costs.again },
    {
      role: { mark, kind: spare, slot: null, count: DOTS[spare], glyph },
      fills: -1,
      cost: plainest + price,
    },
  ];
  if (layout.anyHarakah) {
    const kind = leastBy(HARAKAH_STROKES, (each) => costs[each]);
    const slot: Slot = { holds: "harakah", glyph, side: null, count: 1, takes: {}, across };
    unslotted.push({
      role: { mark, kind, slot, count: 1, glyph },
      fills: -1,
      cost: costs[kind] + UNSHOWN_HARAKAH,
    });
  }
  const slotted = layout.slots.flatMap((slot, fills) => {
    const drift = layout.glyphs.length > 1 ? ((across - slot.across) * layout.width) / DRIFT : 0;
    const astray = Math.min(FAR_OFF, Math.max(0, Math.abs(drift) - 1) ** 2);
    const wrongSide = slot.side ? WRONG_SIDE * SIDES[slot.side](mark) : 0;
    return (Object.entries(slot.takes) as [Kind, number][]).map(([kind, count]) => ({
      role: { mark, kind, slot, count, glyph: slot.glyph },
      fills,
      cost: costs[kind] + astray + wrongSide + (SLOT_COSTS[slot.holds] ?? 0),
    }));
  });
  return [leastBy(unslotted, ({ cost }) => cost), ...slotted]
    .map((choice) => ({ ...choice, cost: choice.cost - plainest }))
    .filter(({ cost, fills }) => fills < 0 || cost < 2 * price);
}

/** A stroke that is more of another mark shares its slot, or goes with it to the body. */
function withRepeats(roles: Role[]): Role[] {
  const original = (role?: Role): Role | undefined =>
    role?.kind === "again"
      ? original(roles.find(({ mark }) => mark.stroke === role.mark.beside))
      : role;
  return roles.flatMap((role) => {
    const first = original(role);
    return first && first.slot?.holds !== "part"
      ? { ...role, slot: first.slot, glyph: first.glyph }
      : [];
  });
}
