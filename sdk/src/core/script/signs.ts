/** What is written over and under the bodies: dots, hamza, madda and the harakat. */
import { type Item, shownGlyphs } from "./item";
import type { Side, SignName } from "./letters";

/** From the anchor, in writing order, by the number of dots. */
export const DOT_PATTERNS: Record<number, string> = {
  1: "0,0",
  2: "11,0 / -11,0",
  3: "11,0 / -11,0 / 0,-19",
};

/** Signs and harakat are drawn around (0, 0), in the notation of `curve.ts`. */
export const SIGN_PATHS: Record<SignName, string> = {
  hamza: "mark: 8,-9 1,-13< -9,-3v 1,5> 12,2! -11,12",
  madda: "mark: -22,6 -11,-2> 9,2> 22,-5",
};

/** The shapes that harakat are made of. */
export const HARAKAH_STROKES = ["slash", "curl", "crown", "ring", "dagger"] as const;
type HarakahStroke = (typeof HARAKAH_STROKES)[number];

export interface Harakah {
  name: string;
  side: Side;
  strokes: HarakahStroke[];
  path: string;
}

const SLASH = "13,-6 -13,6";
const TWO_SLASHES = "13,-12 -13,0 / 13,0 -13,12";
const CURL = "10,1 2,-1 -3,-7^ 3,-13> 8,-6v 0,6 -12,12";
const TWO_CURLS =
  "22,1 14,-1 9,-7^ 15,-13> 20,-6v 12,6 2,12 / -2,1 -10,-1 -15,-7^ -9,-13> -4,-6v -12,6 -22,12";
const CROWN = "13,-9 13,-2v 7,4< 1,-6! 0,1 -7,8< -13,1^ -12,-5";
const RING = "0,-8> 8,0v 0,8< -8,0^ 0,-8>";

/** In the order that they are stacked, from the letter outwards. */
const HARAKAT: Record<string, Harakah> = {
  "\u0651": { name: "shadda", side: "above", strokes: ["crown"], path: CROWN },
  "\u064e": { name: "fatha", side: "above", strokes: ["slash"], path: SLASH },
  "\u064f": { name: "damma", side: "above", strokes: ["curl"], path: CURL },
  "\u0650": { name: "kasra", side: "below", strokes: ["slash"], path: SLASH },
  "\u0652": { name: "sukun", side: "above", strokes: ["ring"], path: RING },
  "\u064b": { name: "fathatan", side: "above", strokes: ["slash", "slash"], path: TWO_SLASHES },
  "\u064c": { name: "dammatan", side: "above", strokes: ["curl", "curl"], path: TWO_CURLS },
  "\u064d": { name: "kasratan", side: "below", strokes: ["slash", "slash"], path: TWO_SLASHES },
  "\u0670": { name: "dagger-alef", side: "above", strokes: ["dagger"], path: "0,-11 1,11" },
};

/** The name of this many strokes of one shape on one side. One that has no name is `misplaced`. */
export function harakahMadeOf(shape: string, count: number, side: Side): string {
  const isSame = (each: Harakah): boolean =>
    each.side === side && each.strokes[0] === shape && each.strokes.length === count;
  return Object.values(HARAKAT).find(isSame)?.name ?? "misplaced";
}

export function sideOfHarakah(name: string): Side {
  return Object.values(HARAKAT).find((harakah) => harakah.name === name)?.side ?? "above";
}

/** The harakat that the item shows, for each glyph of `spell(item.text)`. */
export function harakatOf(item: Item): Harakah[][] {
  return shownGlyphs(item).map((glyph) =>
    Object.entries(HARAKAT).flatMap(([mark, harakah]) => (glyph.includes(mark) ? harakah : [])),
  );
}
