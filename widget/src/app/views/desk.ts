/** The screens that are written on. */
import { html, nothing, type TemplateResult } from "lit";
import { ArrowRight } from "lucide-static";
import { MODES, type Mode, type ReadingSet, SETS } from "../../../../sdk/src/core";
import type { Lesson } from "../../../../sdk/src/curriculum";
import { icon } from "../../common/controls";
import { appText } from "../../languages";
import type { App } from "../app";
import { hasPassed, lessonAfter, sectionOf, suggestedMode } from "../course";
import { addressOf, type Route } from "../route";
import { isSpelled, type Session } from "../session";
import { backLink, lessonAddress, passedSeal, picture, written } from "./parts";

const MODE_PICTURES: Record<Mode, string> = {
  trace: "👣",
  copy: "👀",
  memory: "🧠",
  dictation: "👂",
};
const SET_SAMPLES: Record<ReadingSet, string> = {
  letters: "ب",
  forms: "ـهـ",
  digits: "٣",
  words: "قمر",
};

interface Desk {
  title: string;
  controls: unknown;
  session?: Session;
  free?: ReadingSet;
  onward?: unknown;
}

export function practice(app: App, session: Session): TemplateResult {
  const { lesson, exercise } = session;
  const text = appText(app.language);
  const home: Route = lesson
    ? { screen: "path", section: sectionOf(lesson) }
    : { screen: "welcome" };
  const spelled = lesson?.items.some(isSpelled);
  const following = lesson && lessonAfter(app.progress.stars, lesson);
  // With nothing new to go on to, the way leads back to the path.
  const isNew =
    following &&
    (following !== lesson || suggestedMode(app.progress.stars, lesson) !== exercise.mode);
  return desk(app, {
    title: lesson ? `${app.titleOf(lesson)}: ${text.modes[exercise.mode]}` : text.review,
    session,
    controls: [
      backLink(app, home),
      lesson ? MODES.map((mode) => modeLink(app, lesson, mode, exercise.mode)) : nothing,
      spelled ? joinedSwitch(app) : nothing,
    ],
    onward: html`<a slot="onward" class="big onward" href=${isNew ? lessonAddress(app, following) : addressOf(home)}
      >${text.carryOn}${icon(ArrowRight)}</a>`,
  });
}

export function board(app: App, chosen: ReadingSet): TemplateResult {
  const text = appText(app.language);
  const sets = SETS.map((set) =>
    tab({ screen: "board", set }, set === chosen, text.sets[set], written([SET_SAMPLES[set]])),
  );
  return desk(app, { title: text.board, free: chosen, controls: [backLink(app), sets] });
}

/** One template for every such screen, so that the element, its model and its camera stay up. */
function desk(
  { language, progress }: App,
  { title, controls, session, free, onward }: Desk,
): TemplateResult {
  return html`<main class="desk">
    <h1 class="unseen" tabindex="-1">${title}</h1>
    <mashq-exercise class=${session?.ended ? "ended" : ""} lang=${language.code} pen=${progress.pen} .free=${free}
      .exercise=${session?.exercise} .history=${session?.history}>
      <nav slot="start" aria-label=${title}>${controls}</nav>
      ${session?.ended ? onward : nothing}
    </mashq-exercise>
  </main>`;
}

/** Tabs replace the address, so that the browser's Back leaves the lesson. */
function tab(to: Route, chosen: boolean, label: string, content: unknown): TemplateResult {
  const replace = (event: Event) => {
    event.preventDefault();
    location.replace(addressOf(to));
  };
  return html`<a class="key tab" href=${addressOf(to)} title=${label} aria-current=${chosen ? "page" : nothing}
    @click=${replace}>${content}<span class="label">${label}</span></a>`;
}

function modeLink(
  { language, progress }: App,
  lesson: Lesson,
  mode: Mode,
  chosen: Mode,
): TemplateResult {
  const seal = hasPassed(progress.stars, lesson, mode) ? passedSeal(language) : nothing;
  const content = [picture(MODE_PICTURES[mode]), seal];
  return tab(
    { screen: "lesson", lesson, mode },
    mode === chosen,
    appText(language).modes[mode],
    content,
  );
}

/** Between writing a word letter by letter and joined up. It pictures the way now in use. */
function joinedSwitch(app: App): TemplateResult {
  const joined = app.progress.words === "joined";
  const label = appText(app.language).joined;
  return html`<button type="button" class="key tab ways" role="switch" aria-checked=${joined} title=${label}
    @click=${() => app.change({ words: joined ? "letters" : "joined" })}
    >${written(joined ? ["قمر"] : ["قـ", "ـمـ", "ـر"])}<span class="label">${label}</span></button>`;
}
