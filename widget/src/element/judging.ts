import type { Exercise, Ink, Judged, Question, Step, Task } from "../../../sdk/src/core";
import {
  partsOf,
  questionAt,
  secondQuestion,
  skippedAt,
  standingOf,
  taskForItem,
} from "../../../sdk/src/core";
import type { Judge } from "../../../sdk/src/runtime/judge";

/** Judges a step as the server does: a letter may be answered with its whole word. */
export async function judgeStep(
  judge: Judge,
  exercise: Exercise,
  step: Step,
  ink: Ink,
): Promise<Judged> {
  const ask = async (question: Question): Promise<Judged> => ({
    ...question,
    verdict: await judge.grade(question.item, ink, question.rules),
  });
  const first = await ask(questionAt(exercise, step));
  const second = secondQuestion(exercise, first);
  if (!second) return first;
  try {
    return standingOf(first, await ask(second));
  } catch (error) {
    // A right letter stands without the word model. A wrong one might have been the word.
    if (first.verdict.correct) return first;
    throw error;
  }
}

/** The models that an exercise may need. A word may be written either way, and so needs both. */
export function tasksOf(exercise: Exercise): Set<Task> {
  const asked = exercise.items.flatMap((entry, item) => [
    skippedAt(exercise, { item, part: null }).item,
    ...partsOf(entry),
  ]);
  return new Set(asked.map(taskForItem));
}
