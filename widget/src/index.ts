export { type ExerciseDocument, MashqExercise } from "./element/element";
export type { MashqEvents } from "./element/events";
