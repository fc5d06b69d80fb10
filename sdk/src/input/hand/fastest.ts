import type { HandNetwork } from "./tracker";

/** A network quicker than this keeps up with the camera, and the GPU is left alone. */
const QUICK_ENOUGH_MS = 25;
const RUNS = 4;
/** In input pixels. Some drivers compute nonsense quickly. */
const TOLERANCE = 2;

async function trial(network: HandNetwork, input: Float32Array) {
  let ms = Infinity;
  let output: Float32Array = new Float32Array();
  for (let run = 0; run < RUNS; run++) {
    const began = performance.now();
    output = (await network(input))[0]!;
    ms = Math.min(ms, performance.now() - began);
  }
  return { ms, output };
}

/** The GPU's network where it measures clearly faster on this device and agrees, else the CPU's. */
export async function fastest(
  cpu: HandNetwork,
  compileForGpu: () => Promise<HandNetwork>,
  input: Float32Array,
): Promise<HandNetwork> {
  const onCpu = await trial(cpu, input);
  if (onCpu.ms < QUICK_ENOUGH_MS) return cpu;
  try {
    const gpu = await compileForGpu();
    const { ms, output } = await trial(gpu, input);
    const agrees = onCpu.output.every((value, at) => Math.abs(value - output[at]!) < TOLERANCE);
    return agrees && ms < 0.8 * onCpu.ms ? gpu : cpu;
  } catch {
    return cpu;
  }
}
