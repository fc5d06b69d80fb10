/** Finds where on the ink a missing part belongs, or which ink is spare. */

import { bent } from "../align/bend";
import { type Match, matchOf } from "../align/match";
import { rounded } from "../align/place";
import { placed } from "../align/register";
import { pathOf, type TaughtSpot } from "../align/spots";
import { gapBetween, leastBy } from "../ink/geometry";
import type { Stroke } from "../ink/ink";
import type { Marked } from "../ink/marked";
import type { Flaw } from "../readers/shapes";
import type { Part } from "../script/curve";
import type { PartIssue } from "./verdict";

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
  const place = match ? byStretch(grafted(omissions.get(match.taught)!, match)) : [];
  return { code: "part-missing", part, place, ...index };
}

/** The part in its taught proportions, starting from where it meets the learner's own ink. */
function grafted(part: TaughtSpot[], match: Match): TaughtSpot[] {
  const { taught, scale } = match;
  const joint = leastBy([...taught.keys()], (at) =>
    gapBetween([[taught[at]!.x, taught[at]!.y]], pathOf(part)),
  );
  const [from, to] = [taught[joint]!, bent(match)[joint]!];
  const upright = { xx: scale, xy: 0, yx: 0, yy: scale };
  return placed(part, { ...upright, left: to.x - scale * from.x, top: to.y - scale * from.y });
}

function byStretch(spots: TaughtSpot[]): Stroke[] {
  const stretches = [...new Set(spots.map(({ stretch }) => stretch))];
  return stretches.map((stretch) =>
    rounded(pathOf(spots.filter((spot) => spot.stretch === stretch))),
  );
}
