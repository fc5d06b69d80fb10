import {
  checkExercise,
  type Exercise,
  type ExerciseItem,
  InputError,
  notationIn,
  splitTypedItems,
} from "../core";
import { MAX_LIST_LENGTH, parseItemList } from "./list";

/** Nothing but entries, spaces, commas and line breaks, which is how pages are told to write it. */
const PLAIN_LIST = /^[\p{L}\p{M}\p{N}\p{Cf}\s,،]*$/u;
const JSON_LIST = /^\s*\[\s*(".*")\s*\]\s*$/su;

/** Checks an exercise document and fills in its defaults. `items` is a list or its typed text. */
export function parseExercise(value: unknown): Exercise {
  const items = (value as { items?: unknown } | null)?.items;
  if (typeof items !== "string") return checkExercise(value);
  return checkExercise({ ...(value as object), items: typedEntries(items) });
}

/** Nobody is there to be asked, so a doubt is an error. */
function typedEntries(list: string): (ExerciseItem | string)[] {
  const { entries, problems, notes } = parseItemList(list);
  const typed = list.length > MAX_LIST_LENGTH ? [] : splitTypedItems(list.replace(JSON_LIST, "$1"));
  const uses = typed.map(notationIn);
  // Under a header, quotes are a spreadsheet's.
  const isTable = notes.some(({ kind, doubtful }) => kind === "header" && !doubtful);
  if (uses.includes("drill") || (uses.includes("phrase") && !isTable)) return typed;
  if (problems[0]) throw new InputError(`Items, line ${problems[0].line}: ${problems[0].message}`);
  const doubts = notes.filter((note) => note.doubtful);
  if (!doubts[0]) return entries;
  // Where the lines of a plain list break says nothing.
  const isShapeAlone = doubts.every(({ kind }) => kind === "phrase" || kind === "hint");
  const onOneLine = list.trim().replace(/[\s,،]+/gu, " ");
  if (isShapeAlone && PLAIN_LIST.test(list) && onOneLine !== list) return typedEntries(onOneLine);
  throw new InputError(
    `Items, line ${doubts[0].line}: "${doubts[0].text}" may be a heading, a meaning or row ` +
      "numbers. Remove it, or put the items on one line.",
  );
}
