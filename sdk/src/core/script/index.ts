export { glyphsOf, referenceFor } from "./compose";
export { PARTS, type Part } from "./curve";
export * from "./item";
export * from "./letters";
export * from "./phrase";
export { harakatOf, sideOfHarakah } from "./signs";
export { ALEF_UNITS, type Reference, type ReferenceStroke, referencesOf, shapeOf } from "./taught";
