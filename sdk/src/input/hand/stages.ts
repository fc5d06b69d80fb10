/** The air pen's stages, for benchmarks that measure them one at a time. */
export { turn } from "./crop";
export { downloadTracker } from "./download";
export { INDEX_TIP, type Sighting, type Vector } from "./landmarks";
export { Pen } from "./pen";
export { poseOf } from "./pose";
export { TrackerThread } from "./tracker-thread";
