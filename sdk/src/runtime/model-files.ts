import type { ModelName } from "../core/readers/network";

export interface ModelFiles {
  manifest: string;
  graph: string;
  weights: string;
}

/** Every address that the judge's Worker may load. */
export interface JudgeFiles extends Record<ModelName, ModelFiles> {
  wasm: string;
  wasmSimd: string;
}

/** Each address is spelled out in full, so that an embedder's bundler finds and copies the file. */
export function judgeFiles(characterModel?: string): JudgeFiles {
  return {
    wasm: new URL("./tfjs-backend-wasm.wasm", import.meta.url).href,
    wasmSimd: new URL("./tfjs-backend-wasm-simd.wasm", import.meta.url).href,
    characters: characterModel
      ? filesInFolder(characterModel)
      : {
          manifest: new URL("./models/characters/manifest.json", import.meta.url).href,
          graph: new URL("./models/characters/model.json", import.meta.url).href,
          weights: new URL("./models/characters/weights.bin", import.meta.url).href,
        },
    shapes: {
      manifest: new URL("./models/shapes/manifest.json", import.meta.url).href,
      graph: new URL("./models/shapes/model.json", import.meta.url).href,
      weights: new URL("./models/shapes/weights.bin", import.meta.url).href,
    },
    words: {
      manifest: new URL("./models/words/manifest.json", import.meta.url).href,
      graph: new URL("./models/words/model.json", import.meta.url).href,
      weights: new URL("./models/words/weights.bin", import.meta.url).href,
    },
  };
}

function filesInFolder(address: string): ModelFiles {
  const folder = new URL(
    address.replace(/(\.json|\/)?$/, (end) => end || "/"),
    document.baseURI,
  );
  return {
    manifest: new URL("manifest.json", folder).href,
    graph: new URL("model.json", folder).href,
    weights: new URL("weights.bin", folder).href,
  };
}
