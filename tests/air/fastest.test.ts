import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { fastest } from "../../sdk/src/input/hand/fastest";

beforeEach(() => vi.useFakeTimers({ toFake: ["performance"] }));
afterEach(() => vi.useRealTimers());

const input = new Float32Array(3);
const network = (ms: number, answer: number) => async () => {
  vi.advanceTimersByTime(ms);
  return [Float32Array.of(answer)];
};

test.each([
  ["faster", 60, network(10, 100), true],
  ["slower", 60, network(90, 100), false],
  ["faster but wrong", 60, network(10, Number.NaN), false],
  ["not needed", 12, network(3, 100), false],
  ["broken", 60, () => Promise.reject(new Error("The device was lost.")), false],
])("a GPU that is %s", async (_, cpuMs, gpu, used) => {
  const cpu = network(cpuMs, 100);
  expect(await fastest(cpu, async () => gpu, input)).toBe(used ? gpu : cpu);
});
