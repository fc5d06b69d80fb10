import {
  type Accelerator,
  type CompiledModel,
  getGlobalLiteRtPromise,
  type LiteRt,
  loadLiteRt,
  Tensor,
} from "@litertjs/core";
import type { TrackerFiles } from "./download";
import { fastest } from "./fastest";
import { type HandNetwork, type HandNetworks, LANDMARK_INPUT } from "./tracker";

async function startLiteRt({ script, wasm }: TrackerFiles): Promise<LiteRt> {
  const wasmBinary = await wasm.arrayBuffer();
  // LiteRT takes its settings from this global, and clears it.
  Object.assign(globalThis, { Module: { wasmBinary, printErr: console.debug } });
  return loadLiteRt(script);
}

function networkOf(model: CompiledModel): HandNetwork {
  const { shape } = model.getInputDetails()[0]!;
  return async (values) => {
    const input = new Tensor(values as Float32Array<ArrayBuffer>, shape);
    const outputs = await model.run([input]);
    const results = await Promise.all(outputs.map((output) => output.data()));
    for (const tensor of [input, ...outputs]) tensor.delete();
    return results as Float32Array[];
  };
}

export async function loadNetworks(files: TrackerFiles): Promise<HandNetworks> {
  const liteRt = await (getGlobalLiteRtPromise() ?? startLiteRt(files));
  const compile = async (file: Blob, accelerator: Accelerator) => {
    const bytes = new Uint8Array(await file.arrayBuffer());
    return networkOf(await liteRt.loadAndCompile(bytes, { accelerator }));
  };
  const palm = await compile(files.palm, "wasm");
  const landmarks = await compile(files.landmarks, "wasm");
  // Only a Worker tries the GPU: if that breaks it, the main thread is there to fall back on.
  if ("document" in globalThis || !liteRt.getWebGpuDevice()) return { palm, landmarks };
  const grey = new Float32Array(LANDMARK_INPUT ** 2 * 3).fill(0.5);
  return {
    palm,
    landmarks: await fastest(landmarks, () => compile(files.landmarks, "webgpu"), grey),
  };
}
