export { referenceFor } from "./compose";
export { type Reference, type ReferenceStroke, referencesOf } from "./glyphs";
export { strokeOrderIssues } from "./stroke-order";
