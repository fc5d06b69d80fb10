/** An exercise outside the LTI tool: as a file, and as a SCORM package. Pure, like the core. */
export * from "./exercise-file";
export * from "./scorm-package";
export * from "./scorm-results";
export { resumedWork } from "./scorm-suspend";
export * from "./titles";
export * from "./voice";
