export * from "./core";
export * from "./input/hand";
export * from "./input/pointer";
export { Judge, type JudgeOptions } from "./runtime/judge";
