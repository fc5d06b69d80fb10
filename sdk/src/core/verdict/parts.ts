/** Finds where on the ink a missing part belongs, or which ink is spare. */

import { bent } from "../align/bend";
import { matchOf } from "../align/match";
import { placed } from "../align/register";
import { pathOf, type TaughtSpot } from "../align/spots";
import { boxOf, longerSide } from "../ink/geometry";
import type { Stroke } from "../ink/ink";
import type { Flaw } from "../readers/shapes";
import type { Part } from "../script/curve";
import type { Marked } from "./marks";
import type { PartIssue } from "./verdict";

/** A taught part is at most this many times as large as all the ink that is there. */
const LARGEST_PART = 4;

export function partIssue({ item, body }: Marked, glyph: number, flaw: Flaw): PartIssue {
  const part = flaw.slice(1) as Part;
  const isPart = (spot: TaughtSpot): boolean => spot.glyph === glyph && spot.part === part;
  const index = item.kind === "word" && { index: glyph };
  if (flaw.startsWith("+")) {
    const spots = bent(matchOf(item, body)).filter(isPart);
    return { code: "part-extra", part, place: byStretch(spots), ...index };
  }
  // Each stretch of that name is tried as the one that was left out, and so is its latter half.
  const omissions = new Map<TaughtSpot[], TaughtSpot[]>();
  const kept = (spots: TaughtSpot[]): TaughtSpot[][] =>
    [...new Set(spots.filter(isPart).map(({ stretch }) => stretch))].flatMap((stretch) => {
      const own = spots.filter((spot) => spot.stretch === stretch);
      return [own, own.slice(own.length >> 1)].flatMap((gone) => {
        const left = spots.filter((spot) => !gone.includes(spot));
        omissions.set(left, gone);
        return left.length > 2 ? [left] : [];
      });
    });
  const match = matchOf(item, body, { kept });
  const place = match ? byStretch(placed(omissions.get(match.taught)!, match.affine)) : [];
  const isSane =
    place.length > 0 && longerSide(boxOf(place)) <= LARGEST_PART * longerSide(boxOf(body));
  return {
    code: "part-missing",
    part,
    place: isSane ? place : body.map((stroke) => stroke.slice(-1)),
    ...index,
  };
}

function byStretch(spots: TaughtSpot[]): Stroke[] {
  const stretches = [...new Set(spots.map(({ stretch }) => stretch))];
  return stretches.map((stretch) => pathOf(spots.filter((spot) => spot.stretch === stretch)));
}
