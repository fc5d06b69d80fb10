/** Each screen has an address after `#`, so Back and reloading work on any static host. */
import { MODES, type Mode, type ReadingSet, SETS } from "../../../sdk/src/core";
import { LESSONS, type Lesson } from "../../../sdk/src/curriculum";
import { SECTIONS, type Section } from "./course";

export type Route =
  | { screen: "welcome" }
  | { screen: "review" }
  | { screen: "grown-ups" }
  | { screen: "path"; section: Section }
  | { screen: "lesson"; lesson: Lesson; mode: Mode }
  | { screen: "board"; set: ReadingSet };

export function addressOf(route: Route): string {
  switch (route.screen) {
    case "welcome":
      return "#/";
    case "path":
      return `#/${route.section}`;
    case "lesson":
      return `#/lesson/${encodeURIComponent(route.lesson.id)}/${route.mode}`;
    case "board":
      return `#/board/${route.set}`;
    default:
      return `#/${route.screen}`;
  }
}

const ROUTES: Route[] = [
  { screen: "review" },
  { screen: "grown-ups" },
  ...SECTIONS.map((section): Route => ({ screen: "path", section })),
  ...SETS.map((set): Route => ({ screen: "board", set })),
  ...LESSONS.flatMap((lesson) => MODES.map((mode): Route => ({ screen: "lesson", lesson, mode }))),
];

/** An address that names no screen leads to the welcome. */
export function routeAt(hash: string): Route {
  return ROUTES.find((route) => addressOf(route) === hash) ?? { screen: "welcome" };
}
