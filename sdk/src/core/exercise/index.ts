export * from "./exercise";
export * from "./grade";
export * from "./run";
