/** What is drawn on a ruled row. Lengths are in the taught strokes' units: an alef is 100 tall. */
import { svg } from "lit";
import {
  ALEF_UNITS,
  boxOf,
  hasTailAfter,
  hasTailBefore,
  type Item,
  lettersOf,
  type Reference,
  type ReferenceStroke,
  referenceFor,
  respace,
} from "../../../../sdk/src/core";
import { signposts } from "../../element/board/guide";
import { linePath } from "../../element/board/ink-path";

/** Something that stands on the line, with its left edge at 0. */
export interface Writing {
  width: number;
  drawing: unknown;
}

const SIGNPOST_PEN = 9;
const DOT_SPACING = { body: 9, mark: 6, dot: 9 };
const SIGN_WIDTH = 55;
const HOLE = { least: 110, margin: 12, top: -125, height: 195 };

/** With its start dot and arrows. */
export function model(item: Item): Writing {
  const { strokes, width } = taught(item);
  return { width, drawing: [solid(strokes), signposts(strokes, SIGNPOST_PEN)] };
}

/** Each dot is a path of its own, since a PDF holds a dashed line as thousands of curves. */
export function dotted(item: Item): Writing {
  const { strokes, width } = taught(item);
  const paths = strokes.map(({ role, points }) => {
    const dots = respace(points, DOT_SPACING[role]).map((point) => linePath([point]));
    return svg`<path class=${role} d=${dots.join("")} />`;
  });
  return { width, drawing: [svg`<g class="dotted">${paths}</g>`, startOf(strokes)] };
}

/** Room for the item, and the dot to start it from. */
export function started(item: Item): Writing {
  const { strokes, width } = taught(item);
  return { width, drawing: startOf(strokes) };
}

/** Punctuation, or the signs of a drill. */
export function sign(text: string): Writing {
  const width = SIGN_WIDTH * text.length;
  return { width, drawing: svg`<text x=${width / 2}>${text}</text>` };
}

export function space(width: number): Writing {
  return { width, drawing: null };
}

/** The word from right to left, with an empty box in place of one letter. */
export function withHole(item: Item, hole: number): Writing[] {
  const { strokes } = taught(item);
  const side = (isOnIt: (glyph: number) => boolean) =>
    strokes.flatMap(({ role, points, stretches }) =>
      stretches
        .filter(({ glyph }) => isOnIt(glyph))
        .map(({ from, to }) => ({ role, points: points.slice(from, to + 1) })),
    );
  const standing = (some: ReferenceStroke[]): Writing => {
    if (some.length === 0) return space(0);
    const { left, width } = boxOf(some.map(({ points }) => points));
    return { width, drawing: svg`<g transform="translate(${-left})">${solid(some)}</g>` };
  };
  const { form } = lettersOf(item)[hole]!;
  const { margin, top, height } = HOLE;
  const width = Math.max(HOLE.least, standing(side((glyph) => glyph === hole)).width + 2 * margin);
  const box = svg`<rect class="hole" y=${top} width=${width} height=${height} rx=${margin} />`;
  const inOrder = [
    standing(side((glyph) => glyph < hole)),
    space(hasTailBefore(form) ? 0 : 2 * margin),
    { width, drawing: box },
    space(hasTailAfter(form) ? 0 : 2 * margin),
    standing(side((glyph) => glyph > hole)),
  ];
  return item.kind === "number" ? inOrder.reverse() : inOrder;
}

/** A narrow letter takes as much room as a wider one. */
export function roomy({ width, drawing }: Writing): Writing {
  const spare = Math.max(0, ALEF_UNITS / 2 - width);
  return {
    width: width + spare,
    drawing: svg`<g transform="translate(${spare / 2})">${drawing}</g>`,
  };
}

function taught(item: Item): Reference {
  return referenceFor(item, { harakat: true });
}

function solid(strokes: ReferenceStroke[]): unknown {
  const paths = strokes.map(
    ({ role, points }) => svg`<path class=${role} d=${linePath(points)} />`,
  );
  return svg`<g class="model">${paths}</g>`;
}

function startOf(strokes: ReferenceStroke[]): unknown {
  const [x, y] = strokes[0]!.points[0]!;
  return svg`<circle class="start" cx=${x} cy=${y} r="5" />`;
}
