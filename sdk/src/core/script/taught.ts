/** The ways to write each glyph: its body, then its dots or sign. */
import { InputError } from "../errors";
import { boxOf } from "../ink/geometry";
import type { Point, Stroke } from "../ink/ink";
import { BODIES, type Shape, type Way } from "./bodies";
import { drawPath, type Stretch } from "./curve";
import { bodyOf, characterOf, formsOf, type Glyph, notation } from "./letters";
import { DOT_PATTERNS, SIGN_PATHS } from "./signs";

export interface ReferenceStroke {
  /** Marks are hamza, madda, kaf's sign and the harakat. */
  role: "body" | "mark" | "dot";
  /** In writing order and direction. A dot is one point. */
  points: Stroke;
}

export interface TaughtStroke extends ReferenceStroke {
  /** What it adds to a body that other letters share. Kaf's sign is its body's own. */
  adds?: "dot" | "sign" | "harakah";
  /** `glyph` is the place in the word. */
  stretches: (Stretch & { glyph: number })[];
}

/**
 * How something is written. The ruled line is y = 0, y runs down, an alef is 100 tall and x is 0
 * at the left edge. Joining strokes meet the edges on the line.
 */
export interface Reference {
  strokes: TaughtStroke[];
  width: number;
}

export const ALEF_UNITS = 100;

const drawn = new Map<string, Reference[]>();

/** The taught way to write a glyph, then the accepted variants. Callers must not change them. */
export function referencesOf(glyph: Glyph): Reference[] {
  const key = notation(glyph);
  if (!drawn.has(key)) {
    const shape = shapeOf(glyph);
    const additions = additionsTo(shape, glyph.text);
    drawn.set(
      key,
      shape.ways.map((way) => atLeftEdge([...strokesOf(way), ...additions])),
    );
  }
  return drawn.get(key)!;
}

export function shapeOf(glyph: Glyph): Shape {
  const shape = formsOf(glyph.text).includes(glyph.form) && BODIES[bodyOf(glyph)][glyph.form];
  if (!shape) throw new InputError(`"${glyph.text}" has no ${glyph.form} form to write.`);
  return shape;
}

export function moved(stroke: TaughtStroke, [across, down]: Point): TaughtStroke {
  const points = stroke.points.map(
    ([x, y]): Point => [hundredths(x + across), hundredths(y + down)],
  );
  return { ...stroke, points };
}

export function pointsOf(strokes: readonly ReferenceStroke[]): Stroke[] {
  return strokes.map(({ points }) => points);
}

export function atLeftEdge(strokes: TaughtStroke[]): Reference {
  const { left, width } = boxOf(pointsOf(strokes));
  return { strokes: strokes.map((stroke) => moved(stroke, [-left, 0])), width: hundredths(width) };
}

export function draw(role: TaughtStroke["role"], path: string, glyph = 0): TaughtStroke[] {
  return drawPath(path).map(({ points, stretches }) => ({
    role: points.length > 1 ? role : "dot",
    points,
    stretches: stretches.map((stretch) => ({ ...stretch, glyph })),
  }));
}

function hundredths(value: number): number {
  return Math.round(value * 100) / 100 + 0; // Adding zero turns -0 into 0.
}

function strokesOf(way: Way): TaughtStroke[] {
  if (typeof way === "string") return draw("body", way);
  return [...draw("body", way[0]), ...draw("mark", way[1])];
}

/** The dots or sign that make a shared body this letter. */
function additionsTo(shape: Shape, text: string): TaughtStroke[] {
  const { dots, sign } = characterOf(text);
  const added = dots ?? sign;
  if (!added) return [];
  return draw("mark", dots ? DOT_PATTERNS[dots.count]! : SIGN_PATHS[sign!.name]).map((stroke) => ({
    ...moved(stroke, shape[added.side]!),
    adds: dots ? "dot" : "sign",
  }));
}
