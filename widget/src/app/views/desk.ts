/** The screens that are written on. */
import { html, nothing, type TemplateResult } from "lit";
import { ArrowRight, ChevronDown } from "lucide-static";
import { kindOf, type Mode, parseTypedItem } from "../../../../sdk/src/core";
import type { Lesson } from "../../../../sdk/src/curriculum";
import { icon } from "../../common/controls";
import { hasPassed, lessonAfter, modesOf, modeToOpen, sectionOf } from "../course";
import { addressOf, type Route } from "../route";
import type { Session } from "../session";
import type { AppState } from "../state";
import { backLink, lessonAddress, passedSeal, picture, written } from "./parts";

const MODE_PICTURES: Record<Mode, string> = {
  trace: "👣",
  copy: "👀",
  memory: "🧠",
  dictation: "👂",
};

interface Desk {
  title: string;
  controls: unknown;
  /** With none, the board is free. */
  session?: Session;
  onward?: unknown;
}

export function practice(app: AppState, session: Session): TemplateResult {
  const { lesson, exercise } = session;
  const { text, profile } = app;
  const home: Route = lesson
    ? { screen: "path", section: sectionOf(lesson) }
    : { screen: "welcome" };
  const following = lesson && lessonAfter(profile, lesson);
  // With nothing new to go on to, the way leads back to the path.
  const isNew =
    following && (following.id !== lesson.id || modeToOpen(profile, lesson) !== exercise.mode);
  const name = lesson ? app.titleOf(lesson) : text.review;
  const hasWays = lesson && modesOf(lesson).length > 1;
  return desk(app, {
    title: hasWays ? `${name}: ${text.modes[exercise.mode]}` : name,
    session,
    controls: [backLink(app, home), hasWays ? ways(app, lesson, exercise.mode) : nothing],
    onward: html`<a slot="onward" class="big onward" href=${isNew ? lessonAddress(app, following) : addressOf(home)}
      >${text.carryOn}${icon(ArrowRight)}</a>`,
  });
}

export function board(app: AppState): TemplateResult {
  return desk(app, { title: app.text.board, controls: backLink(app) });
}

/** One template for every such screen, so that the element, its model and its camera stay up. */
function desk(
  { language, profile }: AppState,
  { title, controls, session, onward }: Desk,
): TemplateResult {
  return html`<main class="desk" @pointerdown=${{ handleEvent: foldFromOutside, capture: true }}>
    <h1 class="unseen" tabindex="-1">${title}</h1>
    <mashq-exercise class=${session?.ended ? "ended" : ""} lang=${language.code} pen=${profile.pen}
      look=${profile.look} .hand=${profile.hand} .free=${session ? undefined : "any"} .exercise=${session?.exercise} .history=${session?.history}>
      <nav slot="start" aria-label=${title}>${controls}</nav>
      ${session?.ended ? onward : nothing}
    </mashq-exercise>
  </main>`;
}

function foldWays(): void {
  document.querySelector(".opener")?.setAttribute("aria-expanded", "false");
}

function foldFromOutside({ target }: Event): void {
  if (!(target as Element).closest("nav")) foldWays();
}

/** The ways to do a lesson. On a phone they fold behind one button, to leave the board its room. */
function ways(app: AppState, lesson: Lesson, chosen: Mode): TemplateResult {
  const kinds = lesson.items.map((typed) => kindOf({ words: "joined" }, parseTypedItem(typed)));
  const toggle = ({ currentTarget }: Event) => {
    const opener = currentTarget as HTMLElement;
    const isOpen = opener.getAttribute("aria-expanded") === "true";
    opener.setAttribute("aria-expanded", String(!isOpen));
  };
  return html`<button type="button" class="key tab opener" aria-expanded="false" aria-label=${app.text.ways}
      @click=${toggle}>${picture(MODE_PICTURES[chosen])}${icon(ChevronDown)}</button>
    <div class="ways" @click=${foldWays}>
      ${modesOf(lesson).map((mode) => modeLink(app, lesson, mode, mode === chosen))}
      ${kinds.includes("joined") ? joinedSwitch(app) : nothing}
    </div>`;
}

/** It replaces the address, so that the browser's Back leaves the lesson. */
function modeLink(app: AppState, lesson: Lesson, mode: Mode, chosen: boolean): TemplateResult {
  const address = addressOf({ screen: "lesson", lesson, mode });
  const label = app.text.modes[mode];
  const seal = hasPassed(app.profile, lesson, mode) ? passedSeal(app) : nothing;
  const replace = (event: Event) => {
    event.preventDefault();
    location.replace(address);
  };
  return html`<a class="key tab" href=${address} title=${label} aria-current=${chosen ? "page" : nothing}
    @click=${replace}>${picture(MODE_PICTURES[mode])}${seal}<span class="label">${label}</span></a>`;
}

/** Between writing a word letter by letter and joined up. It pictures the way now in use. */
function joinedSwitch(app: AppState): TemplateResult {
  const joined = app.profile.words === "joined";
  const label = app.text.joined;
  return html`<button type="button" class="key tab joined" role="switch" aria-checked=${joined} title=${label}
    @click=${() => app.change({ words: joined ? "letters" : "joined" })}
    >${written(joined ? ["قمر"] : ["قـ", "ـمـ", "ـر"])}<span class="label">${label}</span></button>`;
}
