/** Each screen has an address after `#`, so Back and reloading work on any static host. */
import type { Mode } from "../../../sdk/src/core";
import type { Lesson } from "../../../sdk/src/curriculum";
import { modesOf, SECTIONS, type Section } from "./course";

const PLAIN_SCREENS = ["review", "board", "who", "newcomer", "grown-ups", "report"] as const;

export type Route =
  | { screen: "welcome" | (typeof PLAIN_SCREENS)[number] }
  | { screen: "path"; section: Section }
  | { screen: "lesson"; lesson: Lesson; mode: Mode };

export function addressOf(route: Route): string {
  switch (route.screen) {
    case "welcome":
      return "#/";
    case "path":
      return `#/${route.section}`;
    case "lesson":
      return `#/lesson/${encodeURIComponent(route.lesson.id)}/${route.mode}`;
    default:
      return `#/${route.screen}`;
  }
}

/** Whatever follows a screen's address is ignored. An address that names none is the welcome. */
export function routeAt(hash: string, lessons: readonly Lesson[]): Route {
  const routes: Route[] = [
    ...PLAIN_SCREENS.map((screen) => ({ screen })),
    ...SECTIONS.map((section): Route => ({ screen: "path", section })),
    ...lessons.flatMap((lesson) =>
      modesOf(lesson).map((mode): Route => ({ screen: "lesson", lesson, mode })),
    ),
  ];
  const isAt = (route: Route) => `${hash}/`.startsWith(`${addressOf(route)}/`);
  return routes.find(isAt) ?? { screen: "welcome" };
}
