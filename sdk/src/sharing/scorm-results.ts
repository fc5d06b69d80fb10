/** A pupil's work as the values of SCORM 1.2's data model. */
import {
  type Attempt,
  aroundHole,
  type Exercise,
  type ExerciseItem,
  type ItemProgress,
  isSeries,
  keptRun,
  partsOf,
  progressOf,
  type Verdict,
} from "../core";
import { suspendData } from "./scorm-suspend";

export interface ScormWork {
  /** The score kept from the runs before this one. */
  earlier: number | null;
  /** Those that were resumed have no `verdict`. */
  attempts: (Attempt & { verdict?: Verdict | null })[];
}

const RESULTS = { open: "neutral", right: "correct", missed: "wrong" } as const;
/** The most that SCORM 1.2 takes in an interaction. */
const LONGEST_TEXT = 255;

/** The score that stands if the pupil stops now. Null until something has been decided. */
export function scormScore(exercise: Exercise, { earlier, attempts }: ScormWork): number | null {
  const { items, score, next } = progressOf(exercise, attempts);
  if (items.every(({ status }) => status === "open")) return earlier;
  if (earlier === null) return score;
  const runs = [
    { score: earlier, ended: true },
    { score, ended: next === null },
  ];
  return keptRun(exercise.keep, runs)!.score;
}

/** The values to set, in order. The items' results are given while this run is the one scored. */
export function scormValues(exercise: Exercise, work: ScormWork): Map<string, string> {
  const { items, score, next } = progressOf(exercise, work.attempts);
  const kept = scormScore(exercise, work);
  const hasEnded = work.earlier !== null || next === null;
  const values = new Map([
    ["cmi.suspend_data", suspendData(exercise, work.earlier, items)],
    ["cmi.core.exit", "suspend"],
  ]);
  if (kept !== null) {
    values.set("cmi.core.score.min", "0").set("cmi.core.score.max", "100");
    values.set("cmi.core.score.raw", String(Number((kept * 100).toFixed(2))));
  }
  values.set("cmi.core.lesson_status", hasEnded ? "completed" : "incomplete");
  if (work.earlier !== null && (score !== kept || (next && score === work.earlier))) return values;
  for (const [index, item] of items.entries()) {
    const entry = exercise.items[index]!;
    const tell = (name: string, value: string) =>
      values.set(`cmi.interactions.${index}.${name}`, value.slice(0, LONGEST_TEXT));
    tell("id", [`item-${index + 1}`, entry.drill, entry.mode].filter(Boolean).join("-"));
    tell("type", "fill-in");
    tell("correct_responses.0.pattern", answerTo(entry));
    const tries = work.attempts.filter((each) => each.item === index && each.verdict !== undefined);
    const response = responseTo(entry, item, tries);
    if (response !== undefined) tell("student_response", response);
    tell("result", resultOf(item));
  }
  return values;
}

function answerTo(entry: ExerciseItem): string {
  if (entry.drill === "missing") return aroundHole(entry).letter.display;
  return entry.drill === "row" ? Array(entry.count).fill(entry.text).join(" ") : entry.text;
}

/** What was last written wrong, as it was read. Undefined leaves what an earlier visit reported. */
function responseTo(entry: ExerciseItem, item: ItemProgress, tries: ScormWork["attempts"]) {
  if (item.status !== "missed") return item.status === "right" ? answerTo(entry) : "";
  if (tries.length === 0) return undefined;
  const lastWrong = (some: typeof tries) =>
    some.findLast(({ outcome }) => outcome === "wrong")?.verdict?.text;
  if (!isSeries(item.kind)) return lastWrong(tries) ?? "";
  const parts = partsOf(entry).map(({ display }, at) =>
    item.parts[at]!.status === "right"
      ? display
      : lastWrong(tries.filter(({ part }) => part === at)),
  );
  return parts.map((part) => part || "…").join(" ");
}

/** A phrase or row that is partly right gives its share. */
function resultOf({ status, mark }: ItemProgress): string {
  if (status === "missed" && mark > 0) return mark.toFixed(2);
  return RESULTS[status === "right" && !mark ? "missed" : status];
}
