/** A pupil's work as the values of SCORM 1.2's data model. */
import {
  type Attempt,
  type Exercise,
  type Help,
  type ItemProgress,
  keptRun,
  progressOf,
  type Status,
  type Tally,
  type Verdict,
} from "../core";

export interface ScormWork {
  /** The score kept from the runs before this one. */
  earlier: number | null;
  /** Those that were resumed have no `verdict`. */
  attempts: (Attempt & { verdict?: Verdict | null })[];
}

/**
 * `cmi.suspend_data` holds 4,096 characters, too few for a long run's attempts. So it holds how
 * each item stands, and a run resumes from the fewest attempts that lead there.
 */
type SavedTally = [status: number, misses: number, neatness: number];
type SavedItem = [...SavedTally, help: number, parts?: SavedTally[]];
type Saved = [exercise: number, earlier: number | null, ...items: SavedItem[]];

const STATUSES = ["open", "right", "missed"] as const;
const HELPS: (Help | null)[] = [null, "shown", "unheard"];
const RESULTS = { open: "neutral", right: "correct", missed: "wrong" } as const;
const NEATNESS_STEPS = 10_000;
const UNMEASURED = -1;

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
  for (const [index, { status, mark }] of items.entries()) {
    const interaction = `cmi.interactions.${index}`;
    values.set(`${interaction}.id`, `item-${index + 1}`).set(`${interaction}.type`, "fill-in");
    values.set(`${interaction}.correct_responses.0.pattern`, exercise.items[index]!.text);
    const response = responseTo(exercise, work, index, status);
    if (response !== undefined) values.set(`${interaction}.student_response`, response);
    values.set(`${interaction}.result`, RESULTS[status === "right" && !mark ? "missed" : status]);
  }
  return values;
}

/** What was last written wrong, as it was read. Undefined leaves what an earlier visit reported. */
function responseTo(exercise: Exercise, { attempts }: ScormWork, index: number, status: Status) {
  if (status !== "missed") return status === "right" ? exercise.items[index]!.text : "";
  const seen = attempts.filter(({ item, verdict }) => item === index && verdict !== undefined);
  if (seen.length === 0) return undefined;
  return seen.findLast(({ outcome }) => outcome === "wrong")?.verdict?.text ?? "";
}

/** What was saved for another exercise, before the package was replaced, is not resumed. */
export function resumedWork(exercise: Exercise, data: string): ScormWork {
  if (!data.startsWith(`[${fingerprint(exercise)},`)) return { earlier: null, attempts: [] };
  const [, earlier, ...items] = JSON.parse(data) as Saved;
  return { earlier, attempts: items.flatMap(attemptsBehind) };
}

function suspendData(exercise: Exercise, earlier: number | null, items: ItemProgress[]): string {
  const savedTally = ({ status, misses, neatness }: Tally): SavedTally => [
    STATUSES.indexOf(status),
    status === "open" ? misses : 0,
    neatness === null ? UNMEASURED : Math.round(neatness * NEATNESS_STEPS),
  ];
  const savedItem = (item: ItemProgress): SavedItem => {
    const isBegun = item.parts.some(({ status, misses }) => status !== "open" || misses > 0);
    const whole: [...SavedTally, number] = [...savedTally(item), HELPS.indexOf(item.help)];
    if (item.status !== "open" || !isBegun) return whole;
    const parts = item.parts.map((part) => savedTally(part).with(1, part.misses) as SavedTally);
    return [...whole, parts];
  };
  return JSON.stringify([fingerprint(exercise), earlier, ...items.map(savedItem)] satisfies Saved);
}

function attemptsBehind([status, misses, neatness, help, parts]: SavedItem, item: number) {
  const tries = ([status, misses, steps]: SavedTally, part: number | null): Attempt[] => {
    const wrong = Array<Attempt>(misses).fill({ item, part, outcome: "wrong" });
    const neatness = steps === UNMEASURED ? null : steps / NEATNESS_STEPS;
    const isRight = STATUSES[status] === "right";
    return isRight ? [...wrong, { item, part, outcome: "right", neatness }] : wrong;
  };
  const attempts = [...tries([status, misses, neatness], null), ...(parts ?? []).flatMap(tries)];
  if (HELPS[help]) attempts.unshift({ item, part: null, outcome: "helped", help: HELPS[help] });
  if (STATUSES[status] === "missed") attempts.push({ item, part: null, outcome: "skipped" });
  return attempts;
}

function fingerprint({ mode, items }: Exercise): number {
  const characters = [...[mode, ...items.map(({ text }) => text)].join(" ")];
  return characters.reduce((hash, character) => (hash * 31 + character.charCodeAt(0)) >>> 0, 0);
}
