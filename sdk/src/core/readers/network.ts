import type { RasterSpec } from "./raster";

export type Task = "characters" | "words";

/** `manifest.json`, beside a converted model. */
export interface Manifest {
  version: 1;
  task: Task;
  /**
   * One for each output, as items are typed (ب, بـ, ٣). The empty label is "not writing", or for
   * words the CTC blank. A model with no tatweel in its labels does not judge forms.
   */
  labels: string[];
  /** Bright ink from 0 to 1 on black, as [batch, height, width, channels]. */
  input: RasterSpec;
  quantization: "float32" | "float16" | "uint8";
  /** Of model.json followed by weights.bin. */
  sha256: string;
}

/** A loaded model. The runtime supplies it, so that the core needs no engine. */
export interface Network {
  manifest: Manifest;
  /** Probabilities over the labels: a row for each image, or for words each time step. */
  predict(pixels: Float32Array, shape: [number, number, number, number]): Float32Array;
}
