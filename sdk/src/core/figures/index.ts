export * from "./class";
export * from "./course";
export * from "./history";
export * from "./report";
export * from "./sketch";
