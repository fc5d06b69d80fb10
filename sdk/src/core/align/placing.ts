/** How the writing stands: upright, in proportion, with its dots near, on the line and in size. */
import {
  boxOf,
  centreOf,
  distance,
  gapBetween,
  leastBy,
  longerSide,
  ramp,
  respace,
  sum,
} from "../ink/geometry";
import type { Point, Stroke } from "../ink/ink";
import { ALEF_UNITS, pointsOf } from "../script/taught";
import type { Aligned, Measure } from "./aligned";
import { apply, placed } from "./register";
import { pathOf } from "./spots";

// What is plain to see.
/** In radians. */
const PLAIN_SLANT = { pointer: 0.225, air: 0.34 };
/** Logs of how much too wide for its height, and how much too large a part is for the rest. */
const PLAIN_ASPECT = { pointer: 0.35, air: 0.52 };
const PLAIN_PART = { pointer: 0.36, air: 0.55 };
/** In taught units: how much farther from the body, and how far from their taught place. */
const PLAIN_LIFT = { pointer: 24, air: 38 };
const PLAIN_DRIFT = { pointer: 42, air: 65 };
/** In alefs of the track. */
const PLAIN_OFF_LINE = 0.19;
/** The log of how much too large or too small. */
const PLAIN_SIZE = { large: 0.42, small: 0.52 };

/** How much the taught body says about each of its axes: nothing of one along which it is thin. */
function extents({ match }: Aligned): { across: number; down: number } {
  const { width, height } = boxOf([pathOf(match.taught)]);
  const size = Math.min(Math.max(width, height), 1.2 * ALEF_UNITS);
  return { across: ramp(width / size, 0.15, 0.45), down: ramp(height / size, 0.15, 0.45) };
}

export function slant(aligned: Aligned): Measure {
  const { xx, xy, yx, yy } = aligned.match.affine;
  const { across, down } = extents(aligned);
  const lean = Math.max(across * Math.abs(Math.atan2(yx, xx)), down * Math.abs(Math.atan2(xy, yy)));
  return { severity: lean / PLAIN_SLANT[aligned.input], place: aligned.marked.body };
}

export function proportion(aligned: Aligned): Measure {
  const { match, laid, input, marked } = aligned;
  const { xx, xy, yx, yy } = match.affine;
  const { across, down } = extents(aligned);
  const aspect = Math.abs(Math.log(Math.hypot(xx, yx) / Math.hypot(xy, yy))) || 0;
  const whole = {
    severity: (Math.min(across, down) * aspect) / PLAIN_ASPECT[input],
    place: marked.body,
  };
  const even = placed(match.taught, match.affine);
  const parts = [...new Set(laid.flatMap(({ part, stretch }) => (part ? stretch : [])))].map(
    (stretch) => {
      const [before, after] = [even, laid].map((spots) =>
        pathOf(spots.filter((spot) => spot.stretch === stretch)),
      ) as [Stroke, Stroke];
      const grain = 0.06 * match.unit;
      const growth = Math.log((spreadOf(after) + grain) / (spreadOf(before) + grain));
      return { severity: Math.abs(growth) / PLAIN_PART[input], place: [after] };
    },
  );
  return leastBy([whole, ...parts], ({ severity }) => -severity);
}

function spreadOf(points: Stroke): number {
  const middle = centreOf(boxOf([points]));
  return Math.sqrt(sum(points.map((point) => distance(point, middle) ** 2)) / points.length);
}

export function dotsFar({ marked, match, laid, scale, input }: Aligned): Measure | null {
  const { roles, segments, layout, body } = marked;
  const slots = layout.slots.filter(({ holds }) => holds === "dot" || holds === "sign");
  if (slots.length === 0) return null;
  const ink = body.flatMap((stroke) => respace(stroke, 0.04 * match.unit));
  const even = placed(match.taught, match.affine);
  const measures = slots.flatMap(({ glyph, holds }): Measure[] => {
    const own = roles.roles.filter((role) => role.glyph === glyph && role.slot?.holds === holds);
    const taught = pointsOf(
      match.reference.strokes.filter(
        ({ adds, stretches }) => adds === holds && stretches[0]!.glyph === glyph,
      ),
    );
    if (own.length === 0 || taught.length === 0) return [];
    const written = own.map(({ mark }) => segments.strokes[mark.stroke]!);
    // In a word, the dots' place goes with their own letter.
    const [from, to] = [even, laid].map((spots) =>
      centreOf(boxOf([pathOf(spots.filter((spot) => spot.glyph === glyph))])),
    ) as [Point, Point];
    const [x, y] = apply(match.affine, centreOf(boxOf(taught)));
    const middle = centreOf(boxOf(written));
    const drift = distance(middle, [x + to[0] - from[0], y + to[1] - from[1]]) / scale;
    const lift = (gapBetween([middle], ink) - gapBetween([[x, y]], pathOf(even))) / scale;
    const scatter =
      (longerSide(boxOf(written)) / scale - longerSide(boxOf(taught))) *
      (holds === "dot" && own.length > 1 ? 1 : 0);
    return [
      {
        severity: Math.max(lift / PLAIN_LIFT[input], Math.max(drift, scatter) / PLAIN_DRIFT[input]),
        place: written,
      },
    ];
  });
  return measures.length > 0 ? leastBy(measures, ({ severity }) => -severity) : null;
}

export function offLine({ match, ruled, marked }: Aligned): Measure | null {
  if (!ruled) return null;
  const [x] = centreOf(boxOf([pathOf(match.taught)]));
  const below = apply(match.affine, [x, 0])[1] - ruled.board.baseline;
  const severity = Math.abs(below) / (ruled.scale * ALEF_UNITS) / PLAIN_OFF_LINE;
  return { severity, place: marked.body, too: below > 0 ? "low" : "high" };
}

export function size({ scale, ruled, marked }: Aligned): Measure | null {
  if (!ruled) return null;
  const too = scale > ruled.scale ? "large" : "small";
  return {
    severity: Math.abs(Math.log(scale / ruled.scale)) / PLAIN_SIZE[too],
    place: marked.body,
    too,
  };
}
