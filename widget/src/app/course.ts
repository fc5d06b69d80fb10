/** The lessons as a path, and where a learner stands on it. Nothing is ever locked. */
import { MODES, type Mode } from "../../../sdk/src/core";
import { LESSONS, type Lesson } from "../../../sdk/src/curriculum";
import type { Place, Profile } from "./progress/profile";

export const SECTIONS = ["letters", "forms", "numbers", "words"] as const;
export type Section = (typeof SECTIONS)[number];

const SECTION_OF: Partial<Record<Lesson["group"], Section>> = {
  families: "letters",
  "look-alikes": "letters",
  forms: "forms",
  digits: "numbers",
  words: "words",
};
const OWN_LESSON = "own-";

/** The words that a parent has added, as a lesson. */
export function ownLesson({ ownWords, ownList }: Profile): Lesson | undefined {
  if (ownWords.length === 0) return undefined;
  return { id: OWN_LESSON + ownList, group: "words", items: ownWords.map(({ text }) => text) };
}

export function isOwn({ id }: Lesson): boolean {
  return id.startsWith(OWN_LESSON);
}

/** The week's own words come first, since they are homework. */
export function lessonsOf(profile: Profile): readonly Lesson[] {
  const own = ownLesson(profile);
  const lessons = LESSONS.filter(({ group }) => group in SECTION_OF);
  return own ? [own, ...lessons] : lessons;
}

export function sectionOf(lesson: Lesson): Section {
  return SECTION_OF[lesson.group]!;
}

export function lessonsIn(profile: Profile, section: Section): Lesson[] {
  return lessonsOf(profile).filter((lesson) => sectionOf(lesson) === section);
}

/** What a lesson's stars and passes are stored under. */
export function runKey(lesson: Lesson, mode: Mode): string {
  return `${lesson.id}/${mode}`;
}

export function bestStars({ stars }: Profile, lesson: Lesson): number {
  return Math.max(...MODES.map((mode) => stars[runKey(lesson, mode)] ?? 0));
}

export function hasPassed({ passed }: Profile, lesson: Lesson, mode: Mode): boolean {
  return passed.includes(runKey(lesson, mode));
}

/** Tracing alone does not finish a lesson. */
export function isFinished(profile: Profile, lesson: Lesson): boolean {
  return MODES.some((mode) => mode !== "trace" && hasPassed(profile, lesson, mode));
}

function isPlaceIn(lesson: Lesson, place: Place): boolean {
  return place.items === lesson.items.join(" ");
}

/** The mode in which the lesson was last left part-way, or one step harder than any passed. */
export function modeToOpen(profile: Profile, lesson: Lesson): Mode {
  const left = profile.places.findLast((place) => isPlaceIn(lesson, place));
  const hardest = MODES.findLastIndex((mode) => hasPassed(profile, lesson, mode));
  return left?.mode ?? MODES[Math.min(hardest + 1, MODES.length - 1)]!;
}

export function firstUnfinished(profile: Profile, lessons: readonly Lesson[]): Lesson | undefined {
  return lessons.find((lesson) => !isFinished(profile, lesson));
}

/** Where "Let's write!" leads: the lesson last left part-way, or the first unfinished one. */
export function lessonToOpen(profile: Profile): Lesson {
  const lessons = lessonsOf(profile);
  const left = profile.places.flatMap(
    (place) => lessons.find((each) => isPlaceIn(each, place)) ?? [],
  );
  return left.at(-1) ?? firstUnfinished(profile, lessons) ?? lessons[0]!;
}

/** What follows a run: this lesson until it is finished, then the next unfinished one, if any. */
export function lessonAfter(profile: Profile, lesson: Lesson): Lesson | undefined {
  const path = lessonsIn(profile, sectionOf(lesson));
  return firstUnfinished(profile, path.slice(path.findIndex(({ id }) => id === lesson.id)));
}
