/** What only the converter and the benchmarks ask of the core. */

import { bent } from "../core/align/bend";
import { matchOf } from "../core/align/match";
import { strokeOrderIssues } from "../core/align/stroke-order";
import type { Stroke } from "../core/ink/ink";
import { assignRoles, bodyStrokes, layoutOf } from "../core/ink/roles";
import { segment } from "../core/ink/segment";
import type { Manifest } from "../core/readers/network";
import { type RasterSpec, rasterize } from "../core/readers/raster";
import { flawsOf, rasterizeShape, WORD_FLAWS } from "../core/readers/shapes";
import { rasterizeWord } from "../core/readers/word-raster";
import { WordEvidence } from "../core/readers/words";
import type { Item } from "../core/script/item";
import { spell } from "../core/script/letters";
import { writtenAs } from "../core/script/spelling";
import { UNCALIBRATED } from "../core/verdict/rule";

export const RASTERIZERS = {
  characters: rasterize,
  shapes: rasterizeShape,
  words: (strokes: Stroke[], spec: RasterSpec) => rasterizeWord(segment(strokes, true), spec),
};

/** Marks that fit the letter worse than this are not trained on. */
const WORST_MARKS = 4;

export const training = {
  flawsOf,
  UNCALIBRATED,
  strokeOrderIssues,
  WORD_FLAWS,
  /** The log-likelihood of each word, given a word network's output for one picture. */
  scoreWords(scores: number[], labels: string[], words: string[]): number[] {
    const evidence = new WordEvidence(Float32Array.from(scores), { labels } as Manifest, 1);
    return words.map((word) => evidence.weigh(writtenAs(spell(word).map(({ text }) => text))));
  },
  /** Which strokes are the body, and where the taught parts lie on it. Null if its marks are wrong. */
  partsOn(item: Item, strokes: Stroke[], isDotted: boolean) {
    const segments = segment(strokes);
    const marks = assignRoles(segments, layoutOf(item), WORST_MARKS);
    if (isDotted && marks.misfit >= WORST_MARKS) return null;
    const body = isDotted ? bodyStrokes(segments, marks) : [...strokes.keys()];
    const match = matchOf(
      item,
      body.map((at) => strokes[at]!),
    );
    const spots = bent(match).map(({ x, y, stretch, part }) => [x, y, stretch, part]);
    return { body, spots, misfit: match.misfit };
  },
};
