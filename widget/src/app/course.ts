/** The lessons as a path, and where a learner stands on it. Nothing is ever locked. */
import { MODES, type Mode } from "../../../sdk/src/core";
import { LESSONS, type Lesson } from "../../../sdk/src/curriculum";
import type { Progress } from "./progress";

export const SECTIONS = ["letters", "forms", "numbers", "words"] as const;
export type Section = (typeof SECTIONS)[number];
type Stars = Progress["stars"];

const SECTION_OF: Record<Lesson["group"], Section> = {
  families: "letters",
  "look-alikes": "letters",
  forms: "forms",
  digits: "numbers",
  words: "words",
};
const PASS_STARS = 2;

export function sectionOf(lesson: Lesson): Section {
  return SECTION_OF[lesson.group];
}

export function lessonsIn(section: Section): Lesson[] {
  return LESSONS.filter((lesson) => sectionOf(lesson) === section);
}

export function starKey(lesson: Lesson, mode: Mode): string {
  return `${lesson.id}/${mode}`;
}

export function bestStars(stars: Stars, lesson: Lesson): number {
  return Math.max(...MODES.map((mode) => stars[starKey(lesson, mode)] ?? 0));
}

export function hasPassed(stars: Stars, lesson: Lesson, mode: Mode): boolean {
  return (stars[starKey(lesson, mode)] ?? 0) >= PASS_STARS;
}

/** Tracing alone does not finish a lesson. */
export function isFinished(stars: Stars, lesson: Lesson): boolean {
  return MODES.some((mode) => mode !== "trace" && hasPassed(stars, lesson, mode));
}

/** One step harder than the hardest mode passed. */
export function suggestedMode(stars: Stars, lesson: Lesson): Mode {
  const hardest = MODES.findLastIndex((mode) => hasPassed(stars, lesson, mode));
  return MODES[Math.min(hardest + 1, MODES.length - 1)]!;
}

export function firstUnfinished(stars: Stars, lessons: readonly Lesson[]): Lesson | undefined {
  return lessons.find((lesson) => !isFinished(stars, lesson));
}

/** What follows a run: this lesson until it is finished, then the next unfinished one, if any. */
export function lessonAfter(stars: Stars, lesson: Lesson): Lesson | undefined {
  const path = lessonsIn(sectionOf(lesson));
  return firstUnfinished(stars, path.slice(path.indexOf(lesson)));
}
