import type { Raster, RasterSpec } from "./raster";

/** What is read: one character, or a joined word. */
export type Task = "characters" | "words";
export type ModelName = Task | "shapes";

/** The models that each task needs. */
export const MODELS_OF: Record<Task, ModelName[]> = {
  characters: ["characters", "shapes"],
  words: ["words"],
};

/** `manifest.json`, beside a converted model. */
export interface Manifest {
  version: 1;
  task: ModelName;
  /**
   * One for each output: glyphs as items are typed (ب, بـ, ٣), shapes (`beh.medial -tooth`) or
   * flaws (`-dots`). The empty label is "not writing", or for words the CTC blank.
   */
  labels: string[];
  /** Bright ink from 0 to 1 on black, as [batch, height, width, channels]. */
  input: RasterSpec;
  quantization: "float32" | "float16" | "uint8";
  /** Of model.json followed by weights.bin. */
  sha256: string;
  /** By kind of rival, from `mashq calibrate`. */
  thresholds?: Record<string, number>;
}

/** A loaded model. The runtime supplies it, so that the core needs no engine. */
export interface Network {
  manifest: Manifest;
  /** Probabilities over the labels: a row for each image, or for words each time step. */
  predict(pixels: Float32Array, shape: [number, number, number, number]): Float32Array;
}

export type Networks = (name: ModelName) => Network;

const numberings = new WeakMap<Manifest, Map<string, number>>();

/** Each label's output. Of two empty labels, the first. */
export function outputsOf(manifest: Manifest): Map<string, number> {
  if (!numberings.has(manifest)) {
    const { labels } = manifest;
    numberings.set(manifest, new Map(labels.map((label) => [label, labels.indexOf(label)])));
  }
  return numberings.get(manifest)!;
}

export function look(network: Network, { pixels, height, width, channels }: Raster): Float32Array {
  return network.predict(pixels, [1, height, width, channels]);
}
