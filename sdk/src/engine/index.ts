/** The core as the Python package runs it, in embedded V8. Everything crosses as JSON. */
import "./globals";
import { setWasmPaths } from "@tensorflow/tfjs-backend-wasm";
import { env, type io, type Platform } from "@tensorflow/tfjs-core";
import * as core from "../core";
import { piecesOf } from "../core/characters/pieces";
import * as curriculum from "../curriculum";
import * as itemList from "../item-list";
import { graphNetwork, startBackend } from "../runtime/graph-network";
import * as sharing from "../sharing";

const networks = new Map<core.Task, core.Network>();
/** Python reads and writes bytes in place here, to spare them a trip through JSON. */
let shared = new ArrayBuffer(0);

/** Tells Python to load this task's model and ask again. */
class ModelNeeded extends Error {
  override name = "ModelNeeded";
}

function networkFor(task: core.Task): core.Network {
  const network = networks.get(task);
  if (!network) throw new ModelNeeded(task);
  return network;
}

const rasterizers = { rasterize: core.rasterize, rasterizeWord: core.rasterizeWord };

const functions = {
  ...core,
  ...curriculum,
  ...itemList,
  ...sharing,
  piecesOf,
  load(task: core.Task, manifest: core.Manifest, graph: io.ModelJSON): void {
    networks.set(task, graphNetwork(manifest, graph, shared));
  },
  prepare: (task: core.Task): void => void networkFor(task),
  recognize: (ink: unknown, set: core.ReadingSet): core.Reading =>
    core.recognize(core.parseInk(ink), set, networkFor(core.taskForSet(set))),
  grade(expected: unknown, form: unknown, ink: unknown, rules: unknown): core.Verdict {
    const item = core.parseItem(expected, form);
    const network = networkFor(core.taskForItem(item));
    return core.grade(item, core.parseInk(ink), core.parseRules(rules), network);
  },
  gradeStep(exercise: core.Exercise, step: core.Step, ink: unknown) {
    const item = core.expectedAt(exercise, step);
    const network = networkFor(core.taskForItem(item));
    const verdict = core.grade(item, core.parseInk(ink), exercise, network);
    return [verdict, core.outcomeOf(verdict)];
  },
  weighWords: (ink: unknown, words: string[]) =>
    core.weighWords(core.parseInk(ink), words, networkFor("words")),
  /** Runs a model on the float32 pixels in the shared bytes. */
  predict: (task: core.Task, shape: [number, number, number, number]): number[] => [
    ...networkFor(task).predict(new Float32Array(shared), shape),
  ],
  /** Draws each set of strokes with the named core function into the shared bytes, as uint8. */
  draw(name: keyof typeof rasterizers, inks: core.Stroke[][], spec: core.RasterSpec): number[][] {
    const rasters = inks.map((strokes) => rasterizers[name](strokes, spec));
    const bytes = new Uint8ClampedArray(
      rasters.reduce((sum, { pixels }) => sum + pixels.length, 0),
    );
    let offset = 0;
    for (const { pixels } of rasters) {
      for (let index = 0; index < pixels.length; index++) bytes[offset++] = pixels[index]! * 255;
    }
    shared = bytes.buffer;
    return rasters.map(({ height, width, channels }) => [height, width, channels]);
  },
};

/** Calls one function once for each list of arguments: a trip from Python costs more than a call. */
function call(name: keyof typeof functions, json: string): string {
  const member: unknown = functions[name];
  if (member === undefined) throw new Error(`The core has no "${name}".`);
  const replies = (JSON.parse(json) as unknown[][]).map((values) => {
    try {
      return { value: (typeof member === "function" ? member(...values) : member) ?? null };
    } catch (error) {
      if (!(error instanceof core.InputError || error instanceof ModelNeeded)) throw error;
      return { [error.name]: error.message };
    }
  });
  return JSON.stringify(replies);
}

/** Starts the backend from the wasm in the shared bytes. */
function start(): Promise<void> {
  const wasm = shared;
  const platform = {
    fetch: async () => ({ ok: true, arrayBuffer: async () => wasm }),
    now: Date.now,
  };
  env().setPlatform("v8", {
    ...platform,
    isTypedArray: ArrayBuffer.isView,
  } as unknown as Platform);
  setWasmPaths("/", true);
  return startBackend();
}

Object.assign(globalThis, {
  mashq: {
    call,
    start,
    bytes: (): ArrayBuffer => shared,
    allocate(length: number): ArrayBuffer {
      shared = new ArrayBuffer(length);
      return shared;
    },
  },
});
