import type { Stroke } from "../ink/ink";
import type { Network } from "../readers/network";
import { allGlyphs, type Glyph, notation, spell } from "../script/letters";
import { bestPath, logLikelihood, peaks, type Steps } from "./ctc";
import { edited, singleEdits, textOf, withBrokenJoin } from "./edits";
import { rasterizeWord, type View, type WordRaster } from "./raster";

/** A way to read the ink, and the log of its probability. */
export interface Candidate {
  glyphs: Glyph[];
  score: number;
}

/** The network errs differently in each, so that together they err less. */
const VIEWS: View[] = [
  { zoom: 1, slant: 0 },
  { zoom: 1.1, slant: 0.12 },
  { zoom: 0.9, slant: -0.12 },
];
/** All views together, which bounds the time: a long word gets fewer. */
const MOST_COLUMNS = 336;
/** A letter that the network never gives this much is no rival to anything. */
const FAINTEST_LETTER = 3e-4;
const MOST_RIVAL_LETTERS = 14;
const MOST_CORRECTIONS = 3;

/** What Arabic seldom has, and what it costs a reading: a doubled letter, or one out of place. */
const ODD_SPELLINGS: [RegExp, number][] = [
  [/([^ل])\1/u, 1.5],
  [/[ةى].|^[ةىؤئء]/u, 3],
];

const GLYPHS = new Map(allGlyphs().map((glyph) => [notation(glyph), glyph]));

/** What the network made of one piece of ink, to weigh any word against. */
export class Evidence {
  /** The letters that may be anywhere in it. */
  readonly letters: string[];
  private readonly views: Steps[];
  private readonly numbers: Map<string, number>;

  /** `outputs` holds the network's probabilities for `viewCount` pictures. */
  constructor(
    outputs: Float32Array,
    private readonly labels: readonly string[],
    viewCount: number,
  ) {
    this.numbers = new Map(labels.map((label, number) => [label, number]));
    const steps = outputs.length / labels.length / viewCount;
    this.views = Array.from({ length: viewCount }, (_, view) => ({
      blank: labels.lastIndexOf(""),
      // The network's steps run from left to right.
      rows: Array.from({ length: steps }, (_, step) => {
        const start = ((view + 1) * steps - 1 - step) * labels.length;
        return outputs.subarray(start, start + labels.length);
      }),
    }));
    const seen = new Map<string, number>();
    for (const [number, label] of labels.entries()) {
      const text = GLYPHS.get(label)?.text;
      let sum = 0;
      for (let index = number; index < outputs.length; index += labels.length)
        sum += outputs[index]!;
      if (text) seen.set(text, (seen.get(text) ?? 0) + sum / viewCount);
    }
    this.letters = [...seen]
      .filter(([, sum]) => sum >= FAINTEST_LETTER)
      .sort(([, one], [, other]) => other - one)
      .slice(0, MOST_RIVAL_LETTERS)
      .map(([text]) => text);
  }

  weigh(glyphs: Glyph[]): Candidate {
    const numbers = glyphs.flatMap((glyph) => this.numbers.get(notation(glyph)) ?? []);
    return { glyphs, score: numbers.length < glyphs.length ? -Infinity : this.score(numbers) };
  }

  /** The log of the probability that the ink is no writing: the first of two empty labels. */
  notWriting(): number {
    return Math.max(this.score([this.labels.indexOf("")]), this.score([]));
  }

  /** The likeliest word, with no lexicon; it has no glyphs when no letter was seen. */
  read(): Candidate {
    const starts = this.views.flatMap((view) => {
      const seen = bestPath(view).flatMap((number) => GLYPHS.get(this.labels[number]!) ?? []);
      const joined = spell(seen.map(({ text }) => text).join(""));
      const apart = spell(seen.map(({ text }) => text).join(" ")).filter(
        ({ text }) => text !== " ",
      );
      return [joined, apart, ...withBrokenJoin(joined)];
    });
    // Steps are judged one by one, so the best path may hold forms that do not fit together.
    let best = likeliest(starts.map((glyphs) => this.weigh(glyphs)));
    for (let round = 0; round < MOST_CORRECTIONS && best.score < Math.log(0.5); round++) {
      const { glyphs } = best;
      const near = singleEdits(glyphs, this.letters).map((edit) =>
        this.weigh(edited(glyphs, edit)),
      );
      const better = likeliest([best, ...near]);
      if (better === best) break;
      best = better;
    }
    return best;
  }

  /** Where each glyph is, as a share of the picture's width from its left edge. */
  places(glyphs: Glyph[]): number[] {
    const view = this.views[0]!;
    const numbers = glyphs.map((glyph) => this.numbers.get(notation(glyph)) ?? view.blank);
    return peaks(view, numbers).map((step) => 1 - (step + 0.5) / view.rows.length);
  }

  private score(numbers: number[]): number {
    return (
      this.views.reduce((sum, view) => sum + logLikelihood(view, numbers), 0) / this.views.length
    );
  }
}

function likeliest(candidates: Candidate[]): Candidate {
  const merits = candidates.map(({ glyphs, score }) =>
    ODD_SPELLINGS.reduce((sum, [odd, cost]) => sum - (odd.test(textOf(glyphs)) ? cost : 0), score),
  );
  return candidates[merits.indexOf(Math.max(...merits))]!;
}

export function examine(
  strokes: readonly Stroke[],
  network: Network,
): { evidence: Evidence; raster: WordRaster } {
  const { input, labels } = network.manifest;
  const raster = rasterizeWord(strokes, input, VIEWS[0]);
  const others = VIEWS.slice(1, Math.max(1, Math.floor(MOST_COLUMNS / raster.width)));
  const rasters = [raster, ...others.map((view) => rasterizeWord(strokes, input, view))];
  const pixels = new Float32Array(raster.pixels.length * rasters.length);
  for (const [index, each] of rasters.entries())
    pixels.set(each.pixels, index * each.pixels.length);
  const { height, width, channels } = raster;
  const outputs = network.predict(pixels, [rasters.length, height, width, channels]);
  return { evidence: new Evidence(outputs, labels, rasters.length), raster };
}

/** The log-likelihood of each word, given the network's output for one picture. */
export function scoreWords(outputs: number[], labels: string[], words: string[]): number[] {
  const evidence = new Evidence(Float32Array.from(outputs), labels, 1);
  return words.map((word) => Math.max(-Number.MAX_VALUE, evidence.weigh(spell(word)).score));
}
