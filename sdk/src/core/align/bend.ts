/** Moves the taught spots smoothly on to the ink, so that each part lies where it was written. */
import { pair, placed, type Registration } from "./register";
import type { Spot, TaughtSpot } from "./spots";

/** The reach of each round of bending, in units. */
const BENDS = [0.3, 0.18, 0.12];
/** A word's letters may each be far from their taught places, so it gets these first. */
const WORD_BENDS = [0.7, 0.5, 0.4];

export function bent({ written, taught, affine, unit }: Registration): TaughtSpot[] {
  const spots = placed(taught, affine);
  for (const reach of taught.at(-1)!.glyph > 0 ? [...WORD_BENDS, ...BENDS] : BENDS) {
    const pulls = pullsOn(spots, written, unit);
    const farthest = (2 * reach * unit) ** 2;
    for (const spot of spots) {
      const moved = { across: 0, down: 0, weight: 0 };
      for (const pull of pulls) {
        const right = pull.x - spot.x;
        const lower = pull.y - spot.y;
        const near = 1 - (right * right + lower * lower) / farthest;
        if (near <= 0) continue;
        const share = near * near * near * near;
        moved.across += share * pull.across;
        moved.down += share * pull.down;
        moved.weight += share * pull.weight;
      }
      spot.x += moved.across / (moved.weight || 1);
      spot.y += moved.down / (moved.weight || 1);
    }
  }
  return spots;
}

/** At each taught spot, the sum of the ways to the ink that it is paired with, and their number. */
function pullsOn(spots: TaughtSpot[], written: Spot[], unit: number) {
  const { nearestTaught, nearestWritten } = pair(written, spots, unit);
  const pulls = spots.map(({ x, y }, at) => {
    const target = written[nearestWritten[at]!]!;
    return { x, y, across: target.x - x, down: target.y - y, weight: 1 };
  });
  for (let at = 0; at < written.length; at++) {
    const pull = pulls[nearestTaught[at]!]!;
    pull.across += written[at]!.x - pull.x;
    pull.down += written[at]!.y - pull.y;
    pull.weight++;
  }
  return pulls;
}
