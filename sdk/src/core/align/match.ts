/** Finds which accepted way of writing an item the ink is nearest to. */
import { leastBy } from "../ink/geometry";
import type { Stroke } from "../ink/ink";
import { glyphsOf, referenceFor } from "../script/compose";
import type { Item } from "../script/item";
import { type Reference, referencesOf } from "../script/taught";
import { type Lean, type Registration, refined, register } from "./register";
import { type TaughtSpot, taughtSpots, writtenSpots } from "./spots";

export interface Match extends Registration {
  reference: Reference;
}

interface Model {
  reference: Reference;
  spots: TaughtSpot[];
}

const models = new Map<string, Model[]>();
const MOST_MODELS = 500;
/** A leaning start is tried only on a fit worse than the first, and must be this much better. */
const CLOSE_ENOUGH = 0.035;
const UPRIGHT_PREFERRED = 0.85;

/** A glyph has a model for each accepted way, and a word one for the taught way. */
function modelsOf(item: Item): Model[] {
  const key = `${item.text} ${item.form}`;
  if (!models.has(key)) {
    if (models.size >= MOST_MODELS) models.clear();
    const glyphs = glyphsOf(item);
    const ways = glyphs.length > 1 ? [0] : [...referencesOf(glyphs[0]!).keys()];
    const references = ways.map((way) => referenceFor(item, { ways: [way] }));
    models.set(
      key,
      references.map((reference) => ({
        reference,
        spots: taughtSpots(reference.strokes.filter(({ adds }) => !adds)),
      })),
    );
  }
  return models.get(key)!;
}

export interface Matching {
  /** Turns a way's spots into the sets of spots to look for. It may leave parts out. */
  kept?: (spots: TaughtSpot[]) => TaughtSpot[][];
  /** A fit finds only a slant that is near where it starts, so it starts from these too. */
  leans?: readonly Lean[];
}

/** `bodies` is the ink without dots, signs and harakat. Null only if `kept` keeps nothing. */
export function matchOf(item: Item, bodies: readonly Stroke[]): Match;
export function matchOf(item: Item, bodies: readonly Stroke[], how: Matching): Match | null;
export function matchOf(
  item: Item,
  bodies: readonly Stroke[],
  { kept = (spots) => [spots], leans = [] }: Matching = {},
): Match | null {
  const written = writtenSpots(bodies);
  const ways = modelsOf(item).flatMap(({ reference, spots }) =>
    kept(spots).map((some) => ({ ...register(written, some), reference })),
  );
  if (ways.length === 0) return null;
  const upright = refined(leastBy(ways, ({ misfit }) => misfit));
  if (leans.length === 0 || upright.misfit < CLOSE_ENOUGH) return upright;
  const starts = leans.map((lean) => register(written, upright.taught, lean));
  const leaning = refined(leastBy(starts, ({ misfit }) => misfit));
  return leaning.misfit < UPRIGHT_PREFERRED * upright.misfit ? { ...upright, ...leaning } : upright;
}
