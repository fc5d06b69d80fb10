/** What the server sends about a class. */
import type {
  Confusion,
  Exercise,
  Help,
  LearnerReport,
  PupilCounts,
} from "../../../../sdk/src/core";
import { say, text } from "../text";

export interface Person {
  id: number;
  userId: string;
  name: string;
}

export interface Passback {
  state: keyof typeof text.passback.states;
  /** A code, and the same in words. Both are empty when nothing is wrong. */
  reason: string;
  explanation: string;
  /** The LMS's own words. */
  detail: string;
  /** Resending replaces what the gradebook holds. */
  asks: boolean;
  /** In the gradebook's own points, where it tells them. */
  held: { score: number; maximum: number } | null;
}

export interface Pupil extends Person, PupilCounts {
  /** On the LMS's roster. */
  listed: boolean;
  comment: string;
  passback: Passback | null;
  /** On how many items, over all the pupil's runs. */
  help: Record<Help, number>;
}

export interface ClassConfusion extends Confusion {
  pupils: number;
  times: number;
}

/** How a class stands on one activity. */
export interface ClassReport {
  /** The activity's name in the LMS. */
  title: string;
  course: string;
  rosterAt: number | null;
  version: number | null;
  exercise: Exercise | null;
  /** A name is empty where the LMS tells none. */
  groups: { id: string; name: string }[];
  pupils: Pupil[];
  confusions: ClassConfusion[];
}

const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });

export function nameOf(pupil: Person): string {
  return pupil.name || say(text.class.anonymous, { id: pupil.userId.slice(0, 8) });
}

export function byName(a: Person, b: Person): number {
  return collator.compare(nameOf(a), nameOf(b));
}

export function hasFailedPassback({ passback }: Pupil): boolean {
  return passback?.state === "refused" || (passback?.state === "waiting" && !!passback.reason);
}

export interface Learner extends Person {
  report: LearnerReport;
}

/** Pupils' reports, across all of a course's activities. */
export interface CourseReport {
  course: string;
  pupils: Learner[];
}
