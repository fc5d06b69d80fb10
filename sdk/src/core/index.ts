export { taughtOver } from "./align/overlay";
export {
  ALEF_HEIGHT,
  BOARD_MARGIN,
  boardOfSize,
  placeOnBoard,
  Tracing,
  type TracingProgress,
  trackOn,
} from "./align/track";
export * from "./errors";
export * from "./exercise";
export * from "./figures";
export * from "./ink/geometry";
export * from "./ink/ink";
export * from "./judge";
export {
  type Manifest,
  MODELS_OF,
  type ModelName,
  type Network,
  type Networks,
  type Task,
} from "./readers/network";
export { type Raster, type RasterSpec, rasterize } from "./readers/raster";
export * from "./script";
export * from "./verdict/verdict";
