import { fill, type Language, pupilText } from "../languages";
import type { Grade } from "./api";
import type { Notice } from "./sync";

const rounded = (value: number) => Math.round(value * 100) / 100;

export function outOf(language: Language, earned: number, points: number): string {
  return fill(language, pupilText(language).outOf, { earned: rounded(earned), points });
}

export function noticeText(language: Language, notice: Notice, durable: boolean): string {
  const text = pupilText(language);
  if (notice !== "offline" && notice !== "trouble") return text[notice];
  return `${text[notice]} ${durable ? text.kept : text.unkept}`;
}

export function gradeText(language: Language, grade: Grade, points: number): string {
  const text = pupilText(language);
  if (grade.state === "new") return "";
  if (!("score" in grade)) return text[grade.state];
  const { state, score, held } = grade;
  if (state !== "sent") {
    return fill(language, text[state], { grade: outOf(language, score * points, points) });
  }
  // The gradebook's column has points of its own, which the exercise's need not match.
  const there = held
    ? outOf(language, held.score, held.maximum)
    : fill(language, text.percent, { score });
  return fill(language, text.sent, { grade: there });
}
