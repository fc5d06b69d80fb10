/**
 * `cmi.suspend_data` holds 4,096 characters, too few for a long run's attempts. So it holds how
 * each item stands, and a run resumes from the fewest attempts that lead there.
 */
import {
  type Attempt,
  type Exercise,
  type ExerciseItem,
  type Help,
  type ItemProgress,
  isSeries,
  isTest,
  kindOf,
  MARK_WITH_HELP,
  partsOf,
  sum,
  type Tally,
  typedItems,
} from "../core";

type SavedTally = [status: number, misses: number, neatness: number, help: number];
/** A phrase or row that is decided. `parts` has a digit for each: 0 if missed, or 1 plus its help. */
type SavedSeries = [parts: number, neatness: number];
type SavedItem = [...SavedTally, parts?: SavedTally[]] | SavedSeries;
type Saved = [exercise: number, earlier: number | null, ...items: SavedItem[]];

const STATUSES = ["open", "right", "missed"] as const;
const HELPS: (Help | null)[] = [null, "shown", "unheard"];
const BASE = HELPS.length + 1;
const NEATNESS_STEPS = 10_000;
const UNMEASURED = -1;

export function suspendData(
  exercise: Exercise,
  earlier: number | null,
  items: ItemProgress[],
): string {
  const saved = items.map((item, at): SavedItem => {
    const isOpen = item.status === "open";
    if (!isOpen && isSeries(item.kind))
      return savedSeries(item, isTest(exercise, exercise.items[at]));
    const whole = savedTally({ ...item, misses: isOpen ? item.misses : 0 });
    const isBegun = item.parts.some(
      ({ status, misses, help }) => status !== "open" || misses > 0 || help,
    );
    return isOpen && isBegun ? [...whole, item.parts.map(savedTally)] : whole;
  });
  return JSON.stringify([fingerprint(exercise), earlier, ...saved] satisfies Saved);
}

/** What was saved for another exercise, before the package was replaced, is not resumed. */
export function resumedWork(exercise: Exercise, data: string) {
  const isOurs = data.startsWith(`[${fingerprint(exercise)},`);
  const [, earlier, ...items]: Saved = isOurs ? JSON.parse(data) : [0, null];
  const attempts = items.flatMap((saved, item) => {
    const entry = exercise.items[item]!;
    const steps = stepsBehind(saved, entry, isSeries(kindOf(exercise, entry)));
    return steps.map((step): Attempt => ({ item, ...step }));
  });
  return { earlier, attempts };
}

function inSteps(neatness: number | null): number {
  return neatness === null ? UNMEASURED : Math.round(neatness * NEATNESS_STEPS);
}

function savedTally({ status, misses, neatness, help }: Tally): SavedTally {
  return [STATUSES.indexOf(status), misses, inSteps(neatness), HELPS.indexOf(help)];
}

/** All its right parts get one neatness, which leaves the mark as it was. */
function savedSeries({ parts, neatness }: ItemProgress, countsHelp: boolean): SavedSeries {
  const digits = parts.map(({ status, help }) =>
    status === "right" ? 1 + HELPS.indexOf(help) : 0,
  );
  const right = parts.filter(({ status }) => status === "right");
  const weights = right.map(({ help }) => (help && countsHelp ? MARK_WITH_HELP[help] : 1));
  const weighted = sum(right.map((part, at) => weights[at]! * (part.neatness ?? 1)));
  const shared = neatness !== null && sum(weights) > 0 ? weighted / sum(weights) : neatness;
  return [Number.parseInt(digits.join(""), BASE), inSteps(shared)];
}

function stepsBehind(
  saved: SavedItem,
  entry: ExerciseItem,
  isOfSeries: boolean,
): Omit<Attempt, "item">[] {
  if (saved.length === 2) {
    const digits = [...saved[0].toString(BASE).padStart(partsOf(entry).length, "0")].map(Number);
    const [right, missed] = [STATUSES.indexOf("right"), STATUSES.indexOf("missed")];
    return digits.flatMap((digit, part) =>
      triesBehind([digit ? right : missed, 0, saved[1], Math.max(0, digit - 1)], part),
    );
  }
  const [status, misses, neatness, help, parts] = saved;
  if (!parts) return triesBehind([status, misses, neatness, help], null);
  return [
    ...triesBehind([status, misses, neatness, 0], null),
    // A skip would give up a whole word, whose missed letters have used their tries anyway.
    ...parts.flatMap(triesBehind).filter(({ outcome }) => isOfSeries || outcome !== "skipped"),
  ];
}

function triesBehind([status, misses, steps, taken]: SavedTally, part: number | null) {
  const help = HELPS[taken];
  const neatness = steps === UNMEASURED ? null : steps / NEATNESS_STEPS;
  const tries = Array<Omit<Attempt, "item">>(misses).fill({ part, outcome: "wrong" });
  if (help) tries.unshift({ part, outcome: "helped", help });
  if (STATUSES[status] === "right") tries.push({ part, outcome: "right", neatness });
  if (STATUSES[status] === "missed") tries.push({ part, outcome: "skipped" });
  return tries;
}

function fingerprint({ mode, items }: Exercise): number {
  const characters = [...`${mode} ${typedItems(items)}`];
  return characters.reduce((hash, character) => (hash * 31 + character.charCodeAt(0)) >>> 0, 0);
}
