import { cleanEntry, type Drill, type ExerciseItem, InputError } from "../../../../sdk/src/core";

/** The item with this drill, or with none. Null where the drill does not suit it. */
export function withDrill(entry: ExerciseItem, drill: Drill | undefined): ExerciseItem | null {
  if (drill === entry.drill) return entry;
  const { text, mode } = entry;
  try {
    return cleanEntry({ text, mode, drill, hole: drill === "missing" ? 0 : undefined });
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}
