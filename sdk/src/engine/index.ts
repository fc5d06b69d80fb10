/** The core as the Python package runs it, in embedded V8. Everything crosses as JSON. */
import "./globals";
import { setWasmPaths } from "@tensorflow/tfjs-backend-wasm";
import { env, type io, type Platform } from "@tensorflow/tfjs-core";
import * as core from "../core";
import * as curriculum from "../curriculum";
import * as itemList from "../item-list";
import { graphNetwork, startBackend } from "../runtime/graph-network";
import * as sharing from "../sharing";
import { RASTERIZERS, training } from "./training";

const networks = new Map<core.ModelName, core.Network>();
/** Python reads and writes bytes in place here, to spare them a trip through JSON. */
let shared = new ArrayBuffer(0);

/** Tells Python to load this model and ask again. */
class ModelNeeded extends Error {
  override name = "ModelNeeded";
}

function networkFor(name: core.ModelName): core.Network {
  const network = networks.get(name);
  if (!network) throw new ModelNeeded(name);
  return network;
}

type Question = [expected: unknown, form: unknown, ink: unknown, rules: unknown];

function parsed([expected, form, ink, rules]: Question): [core.Item, core.Ink, core.Rules] {
  return [core.parseItem(expected, form), core.parseInk(ink), core.parseRules(rules)];
}

const functions = {
  ...core,
  ...curriculum,
  ...itemList,
  ...sharing,
  ...training,
  load(name: core.ModelName, manifest: core.Manifest, graph: io.ModelJSON): void {
    networks.set(name, graphNetwork(manifest, graph, shared));
  },
  prepare: (task: core.Task): void => core.MODELS_OF[task].forEach(networkFor),
  prepareModel: (name: core.ModelName): void => void networkFor(name),
  recognize: (ink: unknown, set: core.ReadingSet): core.Reading =>
    core.recognize(core.parseInk(ink), set, networkFor),
  grade: (...question: Question): core.Verdict => core.grade(...parsed(question), networkFor),
  oddsOn: (...question: Question) => core.oddsOn(...parsed(question), networkFor),
  gradeStep(exercise: core.Exercise, step: core.Step, written: unknown) {
    const ink = core.parseInk(written);
    const judged = (question: core.Question): core.Judged => ({
      ...question,
      verdict: core.grade(question.item, ink, question.rules, networkFor),
    });
    const first = core.allowingForCopies(exercise, judged(core.questionAt(exercise, step)), ink);
    const second = core.secondQuestion(exercise, first);
    const standing = second ? core.standingOf(first, judged(second)) : first;
    return { ...standing, outcome: core.outcomeOf(standing.verdict) };
  },
  /** Runs a model on the float32 pixels in the shared bytes. */
  predict: (name: core.ModelName, shape: [number, number, number, number]): number[] => [
    ...networkFor(name).predict(new Float32Array(shared), shape),
  ],
  /** Draws each set of strokes as the model sees it, into the shared bytes, as uint8. */
  draw(name: core.ModelName, inks: core.Stroke[][], spec: core.RasterSpec): number[][] {
    const rasters = inks.map((strokes) => RASTERIZERS[name](strokes, spec));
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
