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
  /** How high its two ends are, from 0 at its foot to 1 at its top. */
  ends: number;
  /** To the body. */
  gap: number;
  /** From an end of it to the nearest end of a stroke of the body, as a share of its size. */
  seam: number;
  /** To the nearest column with body ink in it. */
  aside: number;
  /** The same, but 0 if it is above or below all the body. */
  abreast: number;
  gapToMark: number;
  /** 1 in a joined word, and 0 in one character. */
  word: number;
}

/** Each feature's usual range, and how rare the look is even then. */
type Look = { rarity?: number } & { [Name in keyof Features]?: [least: number, most: number] };

export const WIDEST_SEAM = 0.4;

const ANY = Infinity;
const CLEAR: Look = { gap: [0.025, ANY] };

const OVER: Look = { ...CLEAR, abreast: [0, 0.05] };

const SLANTED: Look = { ...OVER, rise: [0.15, 1.5], thickness: [0, 0.2] };
const CURVED: Look = { ...OVER, size: [0.12, 0.85], thickness: [0.2, ANY] };

const IN_A_WORD: Look = { word: [1, 1] };

const LOOKS = {
  dot: [
    { ...CLEAR, size: [0, 0.3], width: [0, 0.2], flatness: [0, 0.1] },
    { rarity: 1, size: [0, 0.08] },
  ],
  /** Two dots run together. */
  dash: [
    { ...CLEAR, rarity: 0.5, width: [0.22, 1], steepness: [0, 0.8] },
    { ...CLEAR, rarity: 1, width: [0.085, 0.22], steepness: [0, 0.3] },
  ],
  /** Three. */
  caret: [
    {
      ...CLEAR,
      rarity: 1,
      size: [0.16, 0.55],
      width: [0.1, ANY],
      thickness: [0.25, ANY],
      aside: [0, 0.08],
    },
  ],
  sign: [
    // A hamza, and a madda or the cap of a kaf.
    { size: [0.12, ANY], abreast: [0, 0.08], thickness: [0.15, ANY] },
    { size: [0.12, ANY], abreast: [0, 0.08], steepness: [0, 1.5] },
  ],
  slash: [
    // A long one that all but touches the body is the cap of a kaf.
    { ...SLANTED, size: [0.14, 0.4] },
    { ...SLANTED, size: [0.14, 0.85], gap: [0.08, ANY] },
  ],
  curl: [{ ...CURVED, winding: [1.5, ANY], opening: [0.45, ANY], ends: [0, 0.45] }],
  crown: [{ ...CURVED, winding: [1.4, ANY], opening: [0.6, ANY], ends: [0.6, 1] }],
  ring: [{ ...OVER, size: [0.07, 0.6], winding: [2.1, ANY], opening: [0, 0.45] }],
  dagger: [{ ...OVER, size: [0.12, 0.6], steepness: [2, ANY], thickness: [0, 0.2] }],
  body: [
    // A stroke that carries on from the body, one that missed it, a slip, a stem that stops
    // short, and a large piece.
    { size: [0.13, ANY], gap: [0, 0.04] },
    { rarity: 0.5, size: [0.3, ANY], gap: [0, 0.12] },
    { rarity: 1.5, gap: [0, 0.05] },
    { rarity: 1, size: [0.28, ANY], steepness: [2.5, ANY], gap: [0, 0.15] },
    { rarity: 1.5, size: [0.45, ANY], gap: [0, 0.25] },
    // The rest of a line that was broken off.
    { rarity: 0.5, size: [0.3, ANY], seam: [0, WIDEST_SEAM] },
    // In a word: a small letter, an alef, and a large piece anywhere.
    { ...IN_A_WORD, size: [0.25, ANY], aside: [0.06, ANY] },
    { ...IN_A_WORD, rarity: 0.5, size: [0.3, ANY], steepness: [2.5, ANY] },
    { ...IN_A_WORD, rarity: 2, size: [0.5, ANY] },
  ],
  /** More of the mark beside it: a dot pressed twice, or a hamza in two strokes. */
  again: [{ rarity: 1, gapToMark: [0, 0.015] }],
} satisfies Record<string, Look[]>;

export type Kind = keyof typeof LOOKS;
/** Minus the log of how likely each kind is to look like this. */
export type Costs = Record<Kind, number>;

/** The cost of being e times out of a range. Dots vary most, and two strokes are seldom one mark. */
const STRICTNESS: Partial<Costs> = { dot: 4.5, dash: 9, caret: 9, body: 9, again: 12 };
const USUAL_STRICTNESS = 6;
/** Differences finer than this are noise. */
const GRAIN = 0.02;

/** A stem that stops short looks like a mark too, and still carries what is written on it. */
const BENEFIT_OF_DOUBT = 1;

const RANGES = Object.entries<Look[]>(LOOKS).map(([kind, looks]) => ({
  kind: kind as Kind,
  looks: looks.map(({ rarity = 0, ...ranges }) => ({
    rarity,
    ranges: Object.entries(ranges).map(([name, [least, most]]) => ({
      name: name as keyof Features,
      least,
      most,
    })),
  })),
}));

export function costsOf(features: Features): Costs {
  const costs = {} as Costs;
  for (const { kind, looks } of RANGES) {
    costs[kind] = Infinity;
    for (const { rarity, ranges } of looks) {
      let excess = 1;
      for (const { name, least, most } of ranges) {
        const value = features[name] + GRAIN;
        excess *= Math.max(1, (least + GRAIN) / value, value / (most + GRAIN));
      }
      costs[kind] = Math.min(
        costs[kind],
        rarity + (STRICTNESS[kind] ?? USUAL_STRICTNESS) * Math.log(excess),
      );
    }
  }
  return costs;
}

/** Any stroke can be a sign, so that says nothing against the body. */
export function isLikelyBody({ body, sign: _, again: __, ...marks }: Costs): boolean {
  return body <= Math.min(...Object.values(marks)) + BENEFIT_OF_DOUBT;
}
