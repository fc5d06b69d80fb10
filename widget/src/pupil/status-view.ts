import { fill, type Language, pupilText } from "../languages";
import type { Grade } from "./api";
import { gradeText, noticeText, outOf } from "./status-text";
import type { Notice } from "./sync";

export interface Status {
  grade: Grade;
  notice: Notice | null;
  points: number;
  /** Whether unsent writing would outlast the page. */
  durable: boolean;
  /** Whether the summary is up, where there is room for the teacher's word. */
  hasEnded: boolean;
}

/** Fills the exercise's `status` slot, and its `verdict` slot once a teacher has given the grade. */
export function showStatus(exercise: HTMLElement, language: Language, status: Status): void {
  const { grade, notice, points } = status;
  const text = pupilText(language);
  const part = (name: string) => exercise.querySelector<HTMLElement>(`.${name}`)!;
  const { score = null, comment = "" } = grade.teacher ?? {};

  const line = notice
    ? noticeText(language, notice, status.durable)
    : gradeText(language, grade, points);
  part("status").dataset.state = notice ?? grade.state;
  setText(part("delivery"), line);
  const inSummary = score !== null && status.hasEnded;
  const aside = comment && !inSummary ? fill(language, text.teacherSays, { comment }) : "";
  setText(part("aside"), aside);
  part("status").classList.toggle("routine", !aside && [text.saving, text.saved].includes(line));

  // Outside any slot it is not shown, and the summary keeps its stars.
  part("verdict").slot = score === null ? "none" : "verdict";
  const given = outOf(language, (score ?? 0) * points, points);
  setText(part("given"), score === null ? "" : fill(language, text.teacherGave, { grade: given }));
  setText(part("comment"), score === null ? "" : comment);
}

/** Setting it again would have a screen reader say it again. */
function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}
