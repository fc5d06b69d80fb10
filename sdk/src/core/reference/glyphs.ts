import { dotsOf, type Glyph, notation } from "../alphabet";
import { InputError } from "../errors";
import { boxOf } from "../geometry";
import type { Point, Stroke } from "../ink";
import { BODIES, type Body, HAMZA, MADDA, type Way } from "./bodies";
import { drawPath } from "./curve";

export interface ReferenceStroke {
  /** Marks are hamza, madda and kaf's sign. */
  role: "body" | "mark" | "dot";
  /** In writing order and direction. A dot is one point. */
  points: Stroke;
}

/**
 * How something is written. The ruled line is y = 0, y runs down, an alef is 100 tall and x is 0
 * at the left edge. Joining strokes meet the edges on the line.
 */
export interface Reference {
  strokes: ReferenceStroke[];
  width: number;
}

/** From the anchor, in writing order, by the number of dots. */
const DOT_PATTERNS: Record<number, string> = {
  1: "0,0",
  2: "11,0 / -11,0",
  3: "11,0 / -11,0 / 0,-19",
};
const MARKS: [letters: RegExp, path: string, side: "above" | "below"][] = [
  [/[أؤئ]/u, HAMZA, "above"],
  [/إ/u, HAMZA, "below"],
  [/آ/u, MADDA, "above"],
];

const drawn = new Map<string, Reference[]>();

/** The taught way to write a glyph, then the accepted variants. Callers must not change them. */
export function referencesOf(glyph: Glyph): Reference[] {
  const key = notation(glyph);
  if (!drawn.has(key)) {
    const body = bodyOf(glyph);
    const additions = additionsTo(body, glyph.text);
    drawn.set(
      key,
      body.ways.map((way) => atLeftEdge([...strokesOf(way), ...additions])),
    );
  }
  return drawn.get(key)!;
}

export function moved(points: Stroke, [across, down]: Point): Stroke {
  return points.map(([x, y]) => [hundredths(x + across), hundredths(y + down)]);
}

export function atLeftEdge(strokes: ReferenceStroke[]): Reference {
  const { left, width } = boxOf(strokes.map(({ points }) => points));
  return {
    strokes: strokes.map(({ role, points }) => ({ role, points: moved(points, [-left, 0]) })),
    width: hundredths(width),
  };
}

function hundredths(value: number): number {
  return Math.round(value * 100) / 100 + 0; // Adding zero turns -0 into 0.
}

function bodyOf({ text, form }: Glyph): Body {
  const sharers = Object.keys(BODIES).find((key) => key.split(" ").includes(text));
  const body = sharers && BODIES[sharers]![form];
  if (!body) throw new InputError(`"${text}" has no ${form} form to write.`);
  return body;
}

function draw(role: ReferenceStroke["role"], path: string, at: Point = [0, 0]): ReferenceStroke[] {
  return drawPath(path).map((points) => ({
    role: points.length > 1 ? role : "dot",
    points: moved(points, at),
  }));
}

function strokesOf(way: Way): ReferenceStroke[] {
  if (typeof way === "string") return draw("body", way);
  return [...draw("body", way[0]), ...draw("mark", way[1])];
}

/** The dots or mark that make a shared body this letter. */
function additionsTo(body: Body, text: string): ReferenceStroke[] {
  const dots = dotsOf(text);
  if (dots) return draw("dot", DOT_PATTERNS[dots.count]!, body[dots.side]);
  const mark = MARKS.find(([letters]) => letters.test(text));
  return mark ? draw("mark", mark[1], body[mark[2]]) : [];
}
