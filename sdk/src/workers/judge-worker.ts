import { setWasmPaths } from "@tensorflow/tfjs-backend-wasm";
import { expose } from "comlink";
import { parseRules } from "../core/exercise/exercise";
import type { Ink } from "../core/ink/ink";
import { grade, type ReadingSet, recognize, taskForItem, taskForSet } from "../core/judge";
import type { Network, Task } from "../core/readers/network";
import { type Item, parseItem } from "../core/script/item";
import type { Reading, Rules, Verdict } from "../core/verdict/verdict";
import { graphNetwork, startBackend } from "../runtime/graph-network";
import type { JudgeFiles } from "../runtime/model-files";

const WARM_UP_INK: Ink = {
  strokes: [
    [
      [0, 0],
      [0, 9],
      [9, 9],
    ],
    [[4, 4]],
  ],
};

const networks = new Map<Task, Network>();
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

const judge = {
  async load(task: Task, files: JudgeFiles): Promise<void> {
    backend ??= startWasm(files);
    const [manifest, graph, weights] = await Promise.all([
      download(files[task].manifest).then((response) => response.json()),
      download(files[task].graph).then((response) => response.json()),
      download(files[task].weights).then((response) => response.arrayBuffer()),
      backend,
    ]);
    const network = graphNetwork(manifest, graph, weights);
    // The first run compiles and packs weights; the learner should not wait for that.
    grade(parseItem(task === "words" ? "ثلج" : "ق"), WARM_UP_INK, parseRules({}), network);
    networks.set(task, network);
  },
  recognize: (ink: Ink, set: ReadingSet): Reading =>
    recognize(ink, set, networks.get(taskForSet(set))!),
  grade: (item: Item, ink: Ink, rules: Rules): Verdict =>
    grade(item, ink, rules, networks.get(taskForItem(item))!),
};

export type JudgeWorker = typeof judge;
expose(judge);
