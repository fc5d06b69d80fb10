/** The shape network sees a body without its dots, and says which it is and whether it is whole. */
import { boxOf, longerSide } from "../ink/geometry";
import type { Stroke } from "../ink/ink";
import { PARTS, type Part } from "../script/curve";
import { type Glyph, notation, shapeName } from "../script/letters";
import { referencesOf, shapeOf } from "../script/taught";
import { look, type Network, outputsOf } from "./network";
import { type Raster, type RasterSpec, rasterize } from "./raster";

/** A part left out, a part too many, or the whole written back to front. */
export type Flaw = `-${Part}` | `+${Part}` | "mirrored";

/** What the word network can see in a letter's place. `-dots` is too few dots for any letter. */
export const WORD_FLAWS = [...PARTS.map((part): Flaw => `-${part}`), "+tooth", "-dots"] as const;

/** A flat or narrow body is widened part of the way to a square, to show its teeth. */
const WIDENING = 0.35;
const FLATTEST = 0.2;

export interface ShapeEvidence {
  /** How likely the body is to be this glyph's, whole or with a flaw. */
  of(glyph: Glyph, flaw?: Flaw): number;
  /** Of the likeliest label of all. */
  top: number;
  notWriting: number;
}

export function readShape(body: readonly Stroke[], network: Network): ShapeEvidence {
  const scores = look(network, rasterizeShape(body, network.manifest.input));
  const outputs = outputsOf(network.manifest);
  return {
    of: (glyph, flaw) =>
      scores[outputs.get(flaw ? `${shapeName(glyph)} ${flaw}` : shapeName(glyph))!] ?? 0,
    top: Math.max(...scores),
    notWriting: scores[outputs.get("")!]!,
  };
}

const flaws = new Map<string, Flaw[]>();

/** The ways in which a glyph's body can be spoilt. */
export function flawsOf(glyph: Glyph): Flaw[] {
  const key = notation(glyph);
  if (!flaws.has(key)) flaws.set(key, findFlaws(glyph));
  return flaws.get(key)!;
}

function findFlaws(glyph: Glyph): Flaw[] {
  const parts = referencesOf(glyph).map(({ strokes }) =>
    strokes.flatMap(({ adds, stretches }) =>
      adds ? [] : stretches.flatMap(({ part }) => part ?? []),
    ),
  );
  return [
    ...new Set(parts.flat().map((part): Flaw => `-${part}`)),
    ...(parts[0]!.includes("tooth") ? ["+tooth" as const] : []),
    ...(shapeOf(glyph).symmetrical ? [] : ["mirrored" as const]),
  ];
}

export function rasterizeShape(strokes: readonly Stroke[], spec: RasterSpec): Raster {
  const box = boxOf(strokes);
  const [across, down] = [box.width, box.height].map(
    (side) => Math.max(FLATTEST, side / longerSide(box) || 1) ** -WIDENING,
  );
  return rasterize(
    strokes.map((stroke) => stroke.map(([x, y]) => [x * across!, y * down!])),
    spec,
  );
}
