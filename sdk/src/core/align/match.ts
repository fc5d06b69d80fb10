/** Finds which accepted way of writing an item the ink is nearest to. */
import { leastBy } from "../ink/geometry";
import type { Stroke } from "../ink/ink";
import { glyphsOf, referenceFor } from "../script/compose";
import type { Item } from "../script/item";
import { type Reference, referencesOf } from "../script/taught";
import {
  type Registration,
  register,
  type TaughtSpot,
  taughtSpots,
  writtenSpots,
} from "./register";

export interface Match extends Registration {
  reference: Reference;
}

interface Model {
  reference: Reference;
  spots: TaughtSpot[];
}

const models = new Map<string, Model[]>();
const MOST_MODELS = 500;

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

/** `bodies` is the ink without dots, signs and harakat. `kept` picks the taught spots to look for. */
export function matchesOf(
  item: Item,
  bodies: readonly Stroke[],
  kept: (spots: TaughtSpot[]) => TaughtSpot[][] = (spots) => [spots],
): Match[] {
  const written = writtenSpots(bodies);
  return modelsOf(item).flatMap(({ reference, spots }) =>
    kept(spots).map((some) => ({ ...register(written, some), reference })),
  );
}

export function bestOf(matches: readonly Match[]): Match {
  return leastBy(matches, ({ misfit }) => misfit);
}
