/** Puts taught glyphs together into what is demonstrated: a lone form, a word or a number. */
import { boxOf, centreOf } from "../ink/geometry";
import type { Item } from "./item";
import { type Glyph, hasTailAfter, hasTailBefore, spell } from "./letters";
import { harakatOf } from "./signs";
import {
  atLeftEdge,
  draw,
  moved,
  pointsOf,
  type Reference,
  referencesOf,
  type TaughtStroke,
} from "./taught";

/** Between letters that do not join, and between digits. */
const GAP = 24;
/** A form written alone gets longer joining strokes, which are all that tells a child its form. */
const LONE_TAIL = 16;
/** From a letter's outermost ink to the middle of its harakah. */
const HARAKAH_LIFT = 28;

export interface Composing {
  /** For each glyph, which of its accepted ways to take. The default is the taught one. */
  ways?: readonly number[];
  /** Whether the item's harakat are written too, after everything else. */
  harakat?: boolean;
}

/** What to demonstrate and trace: a glyph, or a word or number composed and joined. */
export function referenceFor(item: Item, { ways = [], harakat }: Composing = {}): Reference {
  const glyphs = glyphsOf(item);
  const chosen = glyphs.map((glyph, place) => wayAt(glyph, ways[place] ?? 0, place));
  const strokes =
    item.kind === "word"
      ? word(glyphs, chosen)
      : item.kind === "number"
        ? number(chosen)
        : loneGlyph(glyphs[0]!, chosen[0]!);
  return atLeftEdge(harakat ? [...strokes, ...harakatOver(strokes, item)] : strokes);
}

/** The item's glyphs in writing order. */
export function glyphsOf({ kind, text, form }: Item): Glyph[] {
  return kind === "word" || kind === "number" ? spell(text) : [{ text, form }];
}

/** The points that belong to the glyph at this place. */
export function inkOfGlyph(strokes: readonly TaughtStroke[], place: number) {
  return strokes.flatMap(({ points, stretches }) =>
    stretches.flatMap(({ glyph, from, to }) =>
      glyph === place ? [points.slice(from, to + 1)] : [],
    ),
  );
}

function wayAt(glyph: Glyph, way: number, place: number): Reference {
  const { strokes, width } = referencesOf(glyph)[way]!;
  const numbered = strokes.map((stroke) => ({
    ...stroke,
    stretches: stroke.stretches.map((stretch) => ({ ...stretch, glyph: place })),
  }));
  return { strokes: numbered, width };
}

/** One stroke carried on by another that starts where it ends. */
function joined(first: TaughtStroke, second: TaughtStroke): TaughtStroke {
  const shift = first.points.length - 1;
  return {
    role: "body",
    points: [...first.points, ...second.points.slice(1)],
    stretches: [
      ...first.stretches,
      ...second.stretches.map((each) => ({
        ...each,
        from: each.from + shift,
        to: each.to + shift,
      })),
    ],
  };
}

/** The stroke that ends on the line at the left edge, where the next letter joins. */
function exitOf(strokes: readonly TaughtStroke[]): number {
  return strokes.findIndex(({ points }) => points.at(-1)![0] === 0 && points.at(-1)![1] === 0);
}

function loneGlyph({ form }: Glyph, { strokes, width }: Reference): TaughtStroke[] {
  const [tail] = draw("body", `0,0 ${-LONE_TAIL},0`);
  const exit = hasTailAfter(form) ? exitOf(strokes) : -1;
  return strokes.map((stroke, index) => {
    const entered =
      index === 0 && hasTailBefore(form)
        ? joined(moved(tail!, [width + LONE_TAIL, 0]), stroke)
        : stroke;
    return index === exit ? joined(entered, tail!) : entered;
  });
}

/** Numbers are written from their highest digit, on the left. */
function number(digits: Reference[]): TaughtStroke[] {
  let edge = 0;
  return digits.flatMap(({ strokes, width }) => {
    const placed = strokes.map((stroke) => moved(stroke, [edge, 0]));
    edge += width + GAP;
    return placed;
  });
}

/** The pen stays down from one letter to the next. Marks and dots wait for the word's end. */
function word(glyphs: Glyph[], ways: Reference[]): TaughtStroke[] {
  const bodies: TaughtStroke[] = [];
  const additions: TaughtStroke[] = [];
  let open = 0;
  let edge = 0;
  for (const [place, { form }] of glyphs.entries()) {
    const { strokes, width } = ways[place]!;
    const exit = exitOf(strokes);
    const entered = open;
    for (const [index, own] of strokes.entries()) {
      const stroke = moved(own, [edge - width, 0]);
      const carriesOn = index === 0 && hasTailBefore(form);
      if (carriesOn) bodies[entered] = joined(bodies[entered]!, stroke);
      else (stroke.role === "body" ? bodies : additions).push(stroke);
      if (index === exit) open = carriesOn ? entered : bodies.length - 1;
    }
    edge -= width + (hasTailAfter(form) ? 0 : GAP);
  }
  return [...bodies, ...additions];
}

/** Each letter's harakat, stacked outwards from its dots, or from its body where it has none. */
function harakatOver(strokes: TaughtStroke[], item: Item): TaughtStroke[] {
  return harakatOf(item).flatMap((harakat, place) => {
    const own = inkOfGlyph(strokes, place);
    const [x] = centreOf(boxOf(own));
    return harakat.flatMap(({ side, path }) => {
      const { top, bottom } = boxOf(own);
      const y = side === "above" ? top - HARAKAH_LIFT : bottom + HARAKAH_LIFT;
      const added = draw("mark", path, place).map((stroke) => moved(stroke, [x, y]));
      own.push(...pointsOf(added));
      return added.map((stroke): TaughtStroke => ({ ...stroke, adds: "harakah" }));
    });
  });
}
