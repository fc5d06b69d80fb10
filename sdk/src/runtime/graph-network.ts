import "@tensorflow/tfjs-backend-wasm";
import { loadGraphModelSync } from "@tensorflow/tfjs-converter";
import {
  enableProdMode,
  env,
  type io,
  setBackend,
  type Tensor,
  tensor4d,
} from "@tensorflow/tfjs-core";
import type { Manifest, Network } from "../core/readers/network";

/** Starts the wasm backend. Call `setWasmPaths` first. */
export async function startBackend(): Promise<void> {
  enableProdMode();
  env().set("WASM_HAS_MULTITHREAD_SUPPORT", false);
  // A refusal comes back as false, not as an error.
  if (!(await setBackend("wasm"))) {
    throw new Error(
      "WebAssembly did not start. Check the connection, and that the page's " +
        "Content-Security-Policy allows 'wasm-unsafe-eval'.",
    );
  }
}

export function graphNetwork(
  manifest: Manifest,
  graph: io.ModelJSON,
  weights: ArrayBuffer,
): Network {
  const model = loadGraphModelSync([graph, weights]);
  return {
    manifest,
    predict(pixels, shape) {
      // Not in `tidy`, which would search each number of the result for tensors.
      const input = tensor4d(pixels, shape);
      let output: Tensor | undefined;
      try {
        output = model.execute(input) as Tensor;
        return output.dataSync<"float32">();
      } finally {
        input.dispose();
        output?.dispose();
      }
    },
  };
}
