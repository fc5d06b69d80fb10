export { type ExerciseDocument, MashqExercise } from "./exercise/element";
export type { MashqEvents } from "./exercise/events";
