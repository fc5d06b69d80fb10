import { checkExercise, type Exercise, InputError } from "../core";
import { parseItemList } from "./list";

/** Checks an exercise document and fills in its defaults. `items` is a list or its typed text. */
export function parseExercise(value: unknown): Exercise {
  const items = (value as { items?: unknown } | null)?.items;
  if (typeof items !== "string") return checkExercise(value);
  return checkExercise({ ...(value as object), items: typedEntries(items) });
}

function typedEntries(list: string): string[] {
  const { items, problems, notes } = parseItemList(list);
  if (problems[0]) throw new InputError(`Items, line ${problems[0].line}: ${problems[0].message}`);
  const doubt = notes.find((note) => note.doubtful);
  if (doubt) {
    throw new InputError(
      `Items, line ${doubt.line}: "${doubt.text}" may be a heading or row numbers. ` +
        "Remove it, or put the items on one line.",
    );
  }
  return items.map((item) => item.display);
}
