/** The lessons as a path, and where a learner stands on it. Nothing is ever locked. */
import { MODES, type Mode } from "../../../sdk/src/core";
import { LESSONS, type Lesson } from "../../../sdk/src/curriculum";
import type { Place, Profile } from "./progress/profile";

export const SECTIONS = ["letters", "forms", "numbers", "words"] as const;
export type Section = (typeof SECTIONS)[number];

const SECTION_OF: Record<Lesson["group"], Section> = {
  letters: "letters",
  families: "letters",
  "look-alikes": "letters",
  vowels: "letters",
  forms: "forms",
  joining: "forms",
  digits: "numbers",
  words: "words",
  sentences: "words",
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
  return own ? [own, ...LESSONS] : LESSONS;
}

export function sectionOf(lesson: Lesson): Section {
  return SECTION_OF[lesson.group];
}

export function lessonsIn(profile: Profile, section: Section): Lesson[] {
  return lessonsOf(profile).filter((lesson) => sectionOf(lesson) === section);
}

/** A letter's lesson goes from tracing to memory by itself, so it has one way only. */
export function modesOf({ group }: Lesson): readonly Mode[] {
  return group === "letters" ? ["copy"] : MODES;
}

function familyOf({ group, letter }: Lesson): Lesson | undefined {
  if (group !== "letters") return undefined;
  return LESSONS.find((each) => each.group === "families" && each.items.includes(letter!));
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

/** A family needs no more tracing or copying once each of its letters has had its lesson. */
function easiestMode(profile: Profile, lesson: Lesson): Mode {
  const letters = LESSONS.filter((each) => familyOf(each) === lesson);
  const areKnown = letters.length > 0 && letters.every((each) => isFinished(profile, each));
  return areKnown ? "memory" : modesOf(lesson)[0]!;
}

/** The mode in which the lesson was last left part-way, or one step harder than any passed. */
export function modeToOpen(profile: Profile, lesson: Lesson): Mode {
  const left = profile.places.findLast((place) => isPlaceIn(lesson, place));
  const modes = modesOf(lesson);
  const hardest = modes.findLastIndex((mode) => hasPassed(profile, lesson, mode));
  const next = Math.max(hardest + 1, modes.indexOf(easiestMode(profile, lesson)));
  return left?.mode ?? modes[Math.min(next, modes.length - 1)]!;
}

/** Whoever has finished a family is not led back to its letters. */
export function firstUnfinished(profile: Profile, lessons: readonly Lesson[]): Lesson | undefined {
  const isBehind = (lesson?: Lesson) => lesson !== undefined && isFinished(profile, lesson);
  return lessons.find((lesson) => !isBehind(lesson) && !isBehind(familyOf(lesson)));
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
  const ahead = path.slice(path.findIndex(({ id }) => id === lesson.id));
  return ahead.find((each) => !isFinished(profile, each));
}
