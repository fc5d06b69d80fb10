export * from "./exercise";
export * from "./list";
