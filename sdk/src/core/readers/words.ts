/** The word network sees a whole word, and any way of writing it can be weighed against that. */
import type { Segments } from "../ink/segment";
import { allGlyphs, FORMS, type Glyph, notation } from "../script/letters";
import { glyphAt, type Written } from "../script/spelling";
import { bestPath, logLikelihood, peaks, type Steps } from "./ctc";
import { type Manifest, type Network, outputsOf } from "./network";
import { rasterizeWord, type View } from "./word-raster";

/** The network errs differently in each, so that together they err less. */
const VIEWS: View[] = [
  { zoom: 1, slant: 0 },
  { zoom: 1.1, slant: 0.12 },
  { zoom: 0.9, slant: -0.12 },
];
/** All views together, which bounds the time: a long word gets fewer. */
const MOST_COLUMNS = 336;
/** A label that the network never gives this much is no rival to anything. */
const FAINTEST = 3e-4;
const MOST_RIVAL_LETTERS = 10;
/** The log of a probability too small to matter, in place of minus infinity. */
const IMPOSSIBLE = -200;

const GLYPHS = new Map(allGlyphs().map((glyph) => [notation(glyph), glyph]));
const LABELS = new Map(
  allGlyphs().map(({ text }) => [text, FORMS.map((form) => notation({ text, form }))]),
);

export class WordEvidence {
  /** The letters that may be anywhere in it. */
  readonly letters: string[];
  private readonly views: Steps[];
  private readonly outputs: Map<string, number>;

  /** `scores` holds the network's probabilities for `viewCount` pictures. */
  constructor(
    scores: Float32Array,
    private readonly manifest: Manifest,
    viewCount: number,
    /** The ink's x at a share of the picture's width. */
    private readonly inkX: (share: number) => number = (share) => share,
  ) {
    const { labels } = manifest;
    this.outputs = outputsOf(manifest);
    const steps = scores.length / labels.length / viewCount;
    this.views = Array.from({ length: viewCount }, (_, view) => ({
      blank: labels.lastIndexOf(""),
      // The network's steps run from left to right.
      rows: Array.from({ length: steps }, (_, step) => {
        const start = ((view + 1) * steps - 1 - step) * labels.length;
        return scores.subarray(start, start + labels.length);
      }),
    }));
    const seen = new Map<string, number>();
    for (const [output, label] of labels.entries()) {
      const text = GLYPHS.get(label)?.text;
      let sum = 0;
      for (let at = output; at < scores.length; at += labels.length) sum += scores[at]!;
      if (text) seen.set(text, (seen.get(text) ?? 0) + sum / viewCount);
    }
    this.letters = [...seen]
      .filter(([, sum]) => sum >= FAINTEST)
      .sort(([, one], [, other]) => other - one)
      .slice(0, MOST_RIVAL_LETTERS)
      .map(([text]) => text);
  }

  /** The log of the probability that this is what was written. */
  weigh(word: readonly Written[]): number {
    const outputs = this.outputsFor(word);
    return outputs.includes(-1) ? IMPOSSIBLE : this.score(outputs);
  }

  /** The same for no writing at all, which is the first of two empty labels. */
  notWriting(): number {
    return Math.max(this.score([this.outputs.get("")!]), this.score([]));
  }

  /** For each view, the glyphs that are likeliest step by step. */
  bestPaths(): Glyph[][] {
    const { labels } = this.manifest;
    return this.views.map((view) => bestPath(view).flatMap((at) => GLYPHS.get(labels[at]!) ?? []));
  }

  /** The x of each letter in the ink. */
  places(word: readonly Written[]): number[] {
    const view = this.views[0]!;
    const steps = peaks(
      view,
      this.outputsFor(word).map((at) => (at < 0 ? view.blank : at)),
    );
    return word.map((_, place) =>
      this.inkX(1 - ((steps[place] ?? view.rows.length) + 0.5) / view.rows.length),
    );
  }

  private outputsFor(word: readonly Written[]): number[] {
    return word.map(({ text, flaw }, place) => {
      const label = flaw ?? LABELS.get(text)?.[FORMS.indexOf(glyphAt(word, place).form)];
      return this.outputs.get(label!) ?? -1;
    });
  }

  private score(outputs: number[]): number {
    const total = this.views.reduce((sum, view) => sum + logLikelihood(view, outputs), 0);
    return Math.max(IMPOSSIBLE, total / this.views.length);
  }
}

export function readWord(segments: Segments, network: Network): WordEvidence {
  const { manifest } = network;
  const raster = rasterizeWord(segments, manifest.input, VIEWS[0]);
  const others = VIEWS.slice(1, Math.max(1, Math.floor(MOST_COLUMNS / raster.width)));
  const rasters = [raster, ...others.map((view) => rasterizeWord(segments, manifest.input, view))];
  const pixels = new Float32Array(raster.pixels.length * rasters.length);
  for (const [at, each] of rasters.entries()) pixels.set(each.pixels, at * each.pixels.length);
  const { height, width, channels } = raster;
  const scores = network.predict(pixels, [rasters.length, height, width, channels]);
  return new WordEvidence(scores, manifest, rasters.length, (share) => raster.inkX(share * width));
}
