export * from "./answers";
export * from "./entry";
export * from "./exercise";
export * from "./grade";
export * from "./run";
export * from "./steps";
export * from "./typed";
