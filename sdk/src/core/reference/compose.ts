import { type Glyph, hasTailAfter, hasTailBefore, spell } from "../alphabet";
import type { Item } from "../item";
import { drawPath } from "./curve";
import { atLeftEdge, moved, type Reference, type ReferenceStroke, referencesOf } from "./glyphs";

/** Between letters that do not join, and between digits. */
const GAP = 24;
/** A form written alone gets longer joining strokes, which are all that tells a child its form. */
const LONE_TAIL = 16;

/** What to demonstrate and trace: a glyph, or a word or number composed and joined. */
export function referenceFor({ kind, text, form }: Item): Reference {
  if (kind === "word") return word(spell(text));
  return kind === "number" ? number(spell(text)) : loneGlyph({ text, form });
}

function taughtAt(glyph: Glyph, left: (width: number) => number): Reference {
  const { strokes, width } = referencesOf(glyph)[0]!;
  const placed = strokes.map(({ role, points }) => ({
    role,
    points: moved(points, [left(width), 0]),
  }));
  return { strokes: placed, width };
}

/** A taught glyph's first stroke carries its joins, so it is the one to lengthen. */
function loneGlyph(glyph: Glyph): Reference {
  const { strokes, width } = taughtAt(glyph, () => 0);
  const { points } = strokes[0]!;
  if (hasTailBefore(glyph.form)) {
    points.unshift(...drawPath(`${width + LONE_TAIL},0 ${width},0`)[0]!.slice(0, -1));
  }
  if (hasTailAfter(glyph.form)) points.push(...drawPath(`0,0 ${-LONE_TAIL},0`)[0]!.slice(1));
  return atLeftEdge(strokes);
}

/** Numbers are written from their highest digit, on the left. */
function number(digits: Glyph[]): Reference {
  const strokes: ReferenceStroke[] = [];
  let edge = 0;
  for (const digit of digits) {
    const placed = taughtAt(digit, () => edge);
    strokes.push(...placed.strokes);
    edge += placed.width + GAP;
  }
  return atLeftEdge(strokes);
}

/** Each joined run is one stroke, followed by its stems. Marks and dots wait for the word's end. */
function word(glyphs: Glyph[]): Reference {
  const bodies: ReferenceStroke[] = [];
  const additions: ReferenceStroke[] = [];
  let run: ReferenceStroke | undefined;
  let edge = 0;
  for (const glyph of glyphs) {
    const { strokes, width } = taughtAt(glyph, (own) => edge - own);
    if (hasTailBefore(glyph.form)) run!.points.push(...strokes.shift()!.points.slice(1));
    else run = strokes[0];
    for (const stroke of strokes) (stroke.role === "body" ? bodies : additions).push(stroke);
    edge -= width + (hasTailAfter(glyph.form) ? 0 : GAP);
  }
  return atLeftEdge([...bodies, ...additions]);
}
