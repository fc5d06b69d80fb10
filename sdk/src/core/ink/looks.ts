/** What each kind of mark looks like, and so what it costs to read a stroke as one. */

/** Lengths are in the units of `Segments`. */
export interface Features {
  size: number;
  width: number;
  /** How much wider than tall it is. */
  flatness: number;
  /** Height over width. */
  steepness: number;
  /** The steepness where it climbs to the right, and otherwise 0. */
  rise: number;
  /** Across its longest chord, as a share of that chord. So are the next two. */
  thickness: number;
  /** The length of its path. */
  winding: number;
  /** From its start to its end. */
  opening: number;
  /** To the body. */
  gap: number;
  /** To the nearest column with body ink in it. */
  aside: number;
  gapToMark: number;
}

/** Each feature's usual range, and how rare the look is even then. */
type Look = { rarity?: number } & { [Name in keyof Features]?: [least: number, most: number] };

const ANY = Infinity;
const CLEAR: Look = { gap: [0.025, ANY] };

const LOOKS = {
  dot: [
    { ...CLEAR, size: [0, 0.3], width: [0, 0.2], flatness: [0, 0.1] },
    { rarity: 1, size: [0, 0.08] },
  ],
  /** Two dots run together. */
  dash: [
    { ...CLEAR, rarity: 0.5, width: [0.22, 0.85], steepness: [0, 0.8] },
    { ...CLEAR, rarity: 1, width: [0.085, 0.22], steepness: [0, 0.3] },
  ],
  /** Three. */
  caret: [{ ...CLEAR, rarity: 1, size: [0.16, 0.7], width: [0.1, ANY], thickness: [0.25, ANY] }],
  sign: [{ size: [0.12, ANY] }],
  slash: [{ ...CLEAR, size: [0.14, 0.85], rise: [0.15, 1.5], thickness: [0, 0.2] }],
  curl: [{ ...CLEAR, size: [0.12, 0.85], winding: [1.5, ANY], opening: [0.45, ANY] }],
  crown: [
    { ...CLEAR, size: [0.12, 0.85], winding: [1.4, ANY], opening: [0.6, ANY], steepness: [0, 1] },
  ],
  ring: [{ ...CLEAR, size: [0.07, 0.6], winding: [2.1, ANY], opening: [0, 0.45] }],
  dagger: [{ ...CLEAR, size: [0.12, 0.6], steepness: [2, ANY], thickness: [0, 0.2] }],
  body: [
    // A stroke that carries on from the body, one that missed it, a slip, and a small letter.
    { size: [0.13, ANY], gap: [0, 0.04] },
    { rarity: 0.5, size: [0.4, ANY], gap: [0, 0.15] },
    { rarity: 1.5, gap: [0, 0.03] },
    { size: [0.25, ANY], aside: [0.06, ANY] },
    { rarity: 2, size: [0.4, ANY] },
  ],
  /** More of the mark beside it: a dot pressed twice, or a hamza in two strokes. */
  again: [{ rarity: 1, gapToMark: [0, 0.015] }],
} satisfies Record<string, Look[]>;

export type Kind = keyof typeof LOOKS;
/** Minus the log of how likely each kind is to look like this. */
export type Costs = Record<Kind, number>;

/** The cost of being e times too large or too small. */
const STRICTNESS = 5;
/** Differences finer than this are noise. */
const GRAIN = 0.02;

export function costsOf(features: Features): Costs {
  const costs = {} as Costs;
  for (const kind in LOOKS) {
    const looks: Look[] = LOOKS[kind as Kind];
    costs[kind as Kind] = Math.min(...looks.map((look) => costOf(look, features)));
  }
  return costs;
}

function costOf(look: Look, features: Features): number {
  let cost = look.rarity ?? 0;
  for (const name in features) {
    const range = look[name as keyof Features];
    if (!range) continue;
    const value = features[name as keyof Features];
    const allowed = Math.max(range[0], Math.min(range[1], value));
    cost += STRICTNESS * Math.abs(Math.log((value + GRAIN) / (allowed + GRAIN)));
  }
  return cost;
}
