import type { Exercise, Ink, Judged, Question, Step, Task } from "../../../sdk/src/core";
import {
  allowingForCopies,
  parseItem,
  partsOf,
  questionAt,
  secondQuestion,
  skippedAt,
  standingOf,
  taskForItem,
} from "../../../sdk/src/core";
import type { Judge } from "../../../sdk/src/runtime/judge";

/** How long a letter that is not right waits for the word model, in milliseconds. */
export const WAIT_FOR_WORDS = 6000;

/** `mayBeWord`: it is not the letter, and the model that could read it as the word is missing. */
export type JudgedHere = Judged & { mayBeWord?: boolean };

/** Judges a step as the server does: a letter may be answered with its whole word. */
export async function judgeStep(
  judge: Pick<Judge, "grade" | "prepare">,
  exercise: Exercise,
  step: Step,
  ink: Ink,
  onWait: () => void,
): Promise<JudgedHere> {
  const ask = async (question: Question): Promise<Judged> => ({
    ...question,
    verdict: await judge.grade(question.item, ink, question.rules),
  });
  const first = allowingForCopies(exercise, await ask(questionAt(exercise, step)), ink);
  const second = secondQuestion(exercise, first);
  if (!second) return first;
  const loading = judge.prepare(taskForItem(second.item));
  if (!(await succeedsWithin(0, loading))) {
    if (first.verdict.correct) return first;
    onWait();
    if (!(await succeedsWithin(WAIT_FOR_WORDS, loading))) return { ...first, mayBeWord: true };
  }
  return standingOf(first, await ask(second));
}

function succeedsWithin(milliseconds: number, work: Promise<void>): Promise<boolean> {
  return new Promise((resolve) => {
    setTimeout(resolve, milliseconds, false);
    work.then(
      () => resolve(true),
      () => resolve(false),
    );
  });
}

/** The models that an exercise may need. A word may be written either way, and so needs both. */
export function tasksOf(exercise: Exercise): Set<Task> {
  const asked = exercise.items.flatMap((entry, item) => [
    skippedAt(exercise, { item, part: null }).item,
    ...partsOf(entry),
    ...(entry.drill === "missing" ? [parseItem(entry.text)] : []),
  ]);
  return new Set(asked.map(taskForItem));
}
