import { setWasmPaths } from "@tensorflow/tfjs-backend-wasm";
import { expose } from "comlink";
import { parseRules } from "../core/exercise/exercise";
import type { Ink } from "../core/ink/ink";
import { grade, type ReadingSet, recognize } from "../core/judge";
import {
  MODELS_OF,
  type ModelName,
  type Network,
  type Networks,
  type Task,
} from "../core/readers/network";
import { referenceFor } from "../core/script";
import { type Item, parseItem } from "../core/script/item";
import type { Reading, Rules, Verdict } from "../core/verdict/verdict";
import { graphNetwork, startBackend } from "../runtime/graph-network";
import type { JudgeFiles, ModelFiles } from "../runtime/model-files";

const networks = new Map<ModelName, Network>();
let backend: Promise<void> | undefined;

async function download(address: string): Promise<Response> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} answered ${response.status}.`);
  return response;
}

function startWasm({ wasm, wasmSimd }: JudgeFiles): Promise<void> {
  setWasmPaths({
    "tfjs-backend-wasm.wasm": wasm,
    "tfjs-backend-wasm-simd.wasm": wasmSimd,
    // Required here, but never loaded: threads are switched off.
    "tfjs-backend-wasm-threaded-simd.wasm": wasmSimd,
  });
  return startBackend();
}

async function loadModel({ manifest, graph, weights }: ModelFiles): Promise<Network> {
  const parts = await Promise.all([
    download(manifest).then((response) => response.json()),
    download(graph).then((response) => response.json()),
    download(weights).then((response) => response.arrayBuffer()),
    backend,
  ]);
  return graphNetwork(parts[0], parts[1], parts[2]);
}

const networkFor: Networks = (name) => networks.get(name)!;

const judge = {
  async load(task: Task, files: JudgeFiles): Promise<void> {
    backend ??= startWasm(files);
    await Promise.all(
      MODELS_OF[task].map(async (name) => networks.set(name, await loadModel(files[name]))),
    );
    // The first run compiles and packs weights; the learner should not wait for that.
    const item = parseItem(task === "words" ? "ثلج" : "ق");
    const strokes = referenceFor(item).strokes.map(({ points }) => points);
    grade(item, { strokes }, parseRules({}), networkFor);
  },
  recognize: (ink: Ink, set: ReadingSet): Reading => recognize(ink, set, networkFor),
  grade: (item: Item, ink: Ink, rules: Rules): Verdict => grade(item, ink, rules, networkFor),
};

export type JudgeWorker = typeof judge;
expose(judge);
