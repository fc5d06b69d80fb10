/** Whether the loops that are taught closed were closed. */
import { boxOf, distance, gapBetween, leastBy, longerSide, respace } from "../ink/geometry";
import type { Point, Stroke } from "../ink/ink";
import type { TaughtStroke } from "../script/taught";
import type { Aligned, Measure } from "./aligned";
import { pathOf } from "./spots";

/** The opening that is plain to see, as a share of the writing's size. */
const PLAIN_OPENING = { pointer: 0.075, air: 0.16 };
/** A taught stretch that is open by more than this share of its size is no loop. */
const CLOSED = 0.2;
/** In taught units. */
const LARGEST_LETTER = 130;
const CELLS = 18;
/** The search reaches this far past the loop, as a share of its size. */
const MARGIN = 0.3;

interface Opening {
  width: number;
  at: Point;
}

/** The widest way out from inside the loop, between the lines of the ink. */
function openingOf(loop: Stroke, strokes: Stroke[]): Opening {
  const box = boxOf([loop]);
  const margin = MARGIN * longerSide(box);
  const [left, top] = [box.left - margin, box.top - margin];
  const [across, down] = [
    (box.width + 2 * margin) / (CELLS - 1),
    (box.height + 2 * margin) / (CELLS - 1),
  ];
  const cell = Math.max(across, down);
  const isNear = ([x, y]: Point): boolean =>
    x > left - margin &&
    x < box.right + 2 * margin &&
    y > top - margin &&
    y < box.bottom + 2 * margin;
  const ink = strokes.flatMap((stroke) => respace(stroke, cell / 1.5).filter(isNear));
  const places = Array.from(
    { length: CELLS * CELLS },
    (_, at): Point => [left + (at % CELLS) * across, top + Math.floor(at / CELLS) * down],
  );
  const room = places.map((place) => gapBetween([place], ink));
  const middle = meanOf(loop);
  const inner = [...places.keys()].filter(
    (at) => distance(places[at]!, middle) <= Math.max(cell, 0.25 * Math.min(box.width, box.height)),
  );

  // Always on through the roomiest cell within reach, as water leaves a basin.
  const frontier = [leastBy(inner, (at) => -room[at]!)];
  const seen = new Set(frontier);
  let narrowest = frontier[0]!;
  for (;;) {
    let next = 0;
    for (let at = 1; at < frontier.length; at++)
      if (room[frontier[at]!]! > room[frontier[next]!]!) next = at;
    const [at] = frontier.splice(next, 1) as [number];
    if (room[at]! < room[narrowest]!) narrowest = at;
    const [column, row] = [at % CELLS, Math.floor(at / CELLS)];
    if (Math.min(column, row) === 0 || Math.max(column, row) === CELLS - 1) break;
    for (const other of [at - 1, at + 1, at - CELLS, at + CELLS])
      if (!seen.has(other) && seen.add(other)) frontier.push(other);
  }
  // A line passes up to half a cell from the nearest cell's middle.
  const width = 2 * room[narrowest]!;
  return {
    width: width > 1.15 * cell ? Math.min(width, longerSide(box)) : 0,
    at: places[narrowest]!,
  };
}

const taughtOpenings = new WeakMap<object, Map<number, number>>();

/** For each stretch of the taught way that is a closed loop, how open even that is. */
function loopsOf({ match }: Aligned): Map<number, number> {
  const { reference, taught } = match;
  if (!taughtOpenings.has(reference)) {
    const body = reference.strokes
      .filter(({ adds }: TaughtStroke) => !adds)
      .map(({ points }) => points);
    const stretches = new Set(
      taught.filter(({ part }) => part === "loop" || part === "head").map(({ stretch }) => stretch),
    );
    const closed = [...stretches].flatMap((stretch): [number, number][] => {
      const loop = pathOf(taught.filter((spot) => spot.stretch === stretch));
      const { width, height } = boxOf([loop]);
      const opening = openingOf(loop, body).width;
      const isRound =
        Math.min(width, height) > 0.4 * Math.max(width, height) &&
        gapBetween([meanOf(loop)], loop) > 0.2 * Math.min(width, height);
      return isRound && opening <= CLOSED * Math.max(width, height) ? [[stretch, opening]] : [];
    });
    taughtOpenings.set(reference, new Map(closed));
  }
  return taughtOpenings.get(reference)!;
}

function meanOf(points: Stroke): Point {
  return points.reduce(
    ([x, y], point): Point => [x + point[0] / points.length, y + point[1] / points.length],
    [0, 0],
  );
}

export function openLoop(aligned: Aligned): Measure | null {
  const { marked, laid, scale, match, input } = aligned;
  const openings = [...loopsOf(aligned)].map(([stretch, taught]): Measure => {
    const loop = pathOf(laid.filter((spot) => spot.stretch === stretch));
    if (!(longerSide(boxOf([loop])) > 0)) return { severity: 0, place: [] };
    const { width, at } = openingOf(loop, marked.body);
    // An opening is no less plain for being in a long word.
    const reach = Math.min(match.unit, LARGEST_LETTER * scale, 3 * longerSide(boxOf([loop])));
    return { severity: (width - taught * scale) / reach / PLAIN_OPENING[input], place: [[at]] };
  });
  return openings.length > 0 ? leastBy(openings, ({ severity }) => -severity) : null;
}
