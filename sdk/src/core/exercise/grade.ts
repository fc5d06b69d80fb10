/** From a pupil's runs, which may come from several devices and arrive in any order, to a grade. */
import type { Exercise } from "./exercise";
import { type Attempt, type Help, progressOf } from "./run";

export interface RecordedAttempt extends Attempt {
  /** When it was written, in seconds. */
  at: number;
  /** What the pupil was told, where the judging is done again. */
  claimed?: Attempt["outcome"];
}

export interface RunSummary {
  score: number;
  neatness: number | null;
  /** How many items are decided. */
  done: number;
  total: number;
  /** How many items had each kind of help. */
  shown: number;
  unheard: number;
  ended: boolean;
  /** When its latest try was written. Null if it has had none, and so earns no grade. */
  triedAt: number | null;
}

export interface RecordedRun extends Pick<RunSummary, "score" | "ended" | "triedAt"> {
  version: number;
  /** Less those that it took over from the run that it resumes. */
  attempts: RecordedAttempt[];
}

/** What one more attempt does to a run. */
export interface Addition {
  counted: boolean;
  neater: boolean;
  /** The help taken on its item so far. */
  help: Help | null;
  /** Null when the attempt changes nothing, and need not join the run's history. */
  summary: RunSummary | null;
}

/** A run remembers enough unreadable ink at one step to give the most help after a reload. */
const UNREADABLE_REMEMBERED = 5;

export function addAttempt(
  exercise: Exercise,
  history: readonly RecordedAttempt[],
  attempt: RecordedAttempt,
): Addition {
  const attempts = [...history, attempt];
  const progress = progressOf(exercise, attempts);
  const counted = progress.counted.at(-1)!;
  const neater = progress.neater.at(-1)!;
  const tries = attempts.filter((each, index) => progress.counted[index] && isTry(each));
  const summary = {
    score: progress.score,
    neatness: progress.neatness,
    done: progress.items.filter(({ status }) => status !== "open").length,
    total: progress.total,
    shown: progress.items.filter(({ help }) => help === "shown").length,
    unheard: progress.items.filter(({ help }) => help === "unheard").length,
    ended: progress.next === null || seemsEnded(exercise, attempts),
    triedAt: tries.at(-1)?.at ?? null,
  };
  const matters = (counted || neater) && addsTo(history, attempt, neater);
  return {
    counted,
    neater,
    help: progress.items[attempt.item]?.help ?? null,
    summary: matters ? summary : null,
  };
}

/** The run that gives the grade, from runs in the order they were written. */
export function keptRun<Run extends { score: number; ended: boolean }>(
  keep: Exercise["keep"],
  runs: readonly Run[],
): Run | undefined {
  if (keep === "first" || runs.length === 0) return runs[0];
  // Starting again and walking away must not cost a pupil what they had earned.
  return runs.reduce((kept, run) =>
    run.score > kept.score || (run.ended && (keep === "last" || run.score === kept.score))
      ? run
      : kept,
  );
}

/** The score, and the place in `runs` of the run that gives it. `exercises` is by version. */
export function gradeOf(
  keep: Exercise["keep"],
  runs: readonly RecordedRun[],
  exercises: Record<number, Exercise>,
): { score: number; run: number } | null {
  if (keep === "first") return firstTries(runs, exercises);
  const tried = runs.filter(({ triedAt }) => triedAt !== null);
  const kept = keptRun(
    keep,
    tried.sort((one, other) => one.triedAt! - other.triedAt!),
  );
  return kept ? { score: kept.score, run: runs.indexOf(kept) } : null;
}

/** The first tries at each item count, in whichever run: a second tab is no place to rehearse. */
function firstTries(runs: readonly RecordedRun[], exercises: Record<number, Exercise>) {
  const timeline = runs
    .flatMap((run) => run.attempts.map((attempt) => ({ ...attempt, run })))
    .sort((one, other) => one.at - other.at);
  const first = timeline.find(isTry);
  if (!first) return null;
  const { version } = first.run;
  const endOf = (run: RecordedRun) => (run.ended ? (run.triedAt ?? Infinity) : Infinity);
  const firstToEnd = runs.reduce((one, other) => (endOf(other) < endOf(one) ? other : one));
  const rehearsal = timeline.findIndex(
    ({ run, at }) =>
      (run.version !== version && at > first.at) || (run !== firstToEnd && at > endOf(firstToEnd)),
  );
  const attempts = timeline
    .slice(0, rehearsal < 0 ? undefined : rehearsal)
    .filter(({ run }) => run.version === version);
  const { score } = progressOf(exercises[version]!, attempts);
  return { score, run: runs.indexOf(attempts.at(-1)!.run) };
}

/** Unreadable ink and help cost no try, so alone they must not earn a zero. */
function isTry({ outcome }: Attempt): boolean {
  return outcome !== "unreadable" && outcome !== "helped";
}

/** A pupil who has been shown the summary sends nothing more. */
function seemsEnded(exercise: Exercise, attempts: readonly RecordedAttempt[]): boolean {
  if (attempts.every(({ claimed, outcome }) => (claimed ?? outcome) === outcome)) return false;
  const seen = attempts.map((each) => ({ ...each, outcome: each.claimed ?? each.outcome }));
  return progressOf(exercise, seen).next === null;
}

function addsTo(history: readonly Attempt[], attempt: Attempt, neater: boolean): boolean {
  const { item, part, outcome } = attempt;
  const alike = history.filter(
    (each) => each.item === item && each.part === part && each.outcome === outcome,
  );
  if (neater) {
    const isNeater = (each: Attempt) => (attempt.neatness ?? 0) > (each.neatness ?? 0);
    return outcome === "right" && alike.every(isNeater);
  }
  if (outcome === "helped") return alike.every(({ help }) => help !== attempt.help);
  return outcome !== "unreadable" || alike.length < UNREADABLE_REMEMBERED;
}
