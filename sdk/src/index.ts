export * from "./core";
export * from "./curriculum";
export * from "./input/hand";
export * from "./input/pointer";
export * from "./item-list";
export { Judge, type JudgeOptions } from "./runtime/judge";
