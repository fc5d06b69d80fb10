export * from "./exercise";
export * from "./run";
