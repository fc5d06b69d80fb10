import { html, nothing, type TemplateResult } from "lit";
import { Play } from "lucide-static";
import { type Lesson, WORD_PICTURES } from "../../../../sdk/src/curriculum";
import { icon } from "../../common/controls";
import { firstUnfinished, isFinished, isOwn, lessonsIn, type Section } from "../course";
import type { AppState } from "../state";
import {
  backLink,
  lessonAddress,
  lessonStars,
  passedSeal,
  picture,
  question,
  scenery,
  soundButton,
  written,
} from "./parts";

/** Met along the trail, one at each stop. */
const SIGHTS = ["🌴", "🐪", "⛺", "🌵", "🦋", "⛵", "🏰", "🎈", "🏆"];

/** A section's lessons: the letter families along a trail, and all others side by side. */
export function path(app: AppState, section: Section): TemplateResult {
  const { text } = app;
  const lessons = lessonsIn(app.profile, section);
  const current = firstUnfinished(app.profile, lessons);
  const families = lessons.filter(({ group }) => group === "families");
  const others = lessons.filter((lesson) => !families.includes(lesson));
  const stop = (lesson: Lesson) => lessonCard(app, lesson, lesson === current);
  return html`<header class="bar">
      ${backLink(app)}<h1 tabindex="-1">${text.sections[section]}</h1>${soundButton(app)}
    </header>
    <main class="path">
      ${question(app, text.speech[section])}
      ${families.length > 0 ? html`${trail(families.map(stop))}<h2>${text.lookAlikes}</h2>` : nothing}
      <ol class="shelf ${section}">${others.map((lesson) => html`<li class="stop">${stop(lesson)}</li>`)}</ol>
    </main>
    ${scenery()}`;
}

/** Stops swing from side to side. The road is drawn in hundredths of the width, by rows. */
function trail(stops: TemplateResult[]): TemplateResult {
  const across = (row: number) => (row % 2 === 0 ? 70 : 30);
  const bends = stops
    .slice(1)
    .map(
      (_, row) =>
        `C${across(row)} ${row + 1.3} ${across(row + 1)} ${row + 0.7} ${across(row + 1)} ${row + 1.5}`,
    );
  const road = `M${across(0)} 0.5${bends.join("")}`;
  return html`<div class="trail">
    <svg class="road" viewBox="0 0 100 ${stops.length}" preserveAspectRatio="none" aria-hidden="true">
      <path d=${road} /><path d=${road} />
    </svg>
    <ol>${stops.map((stop, row) => html`<li class="stop">${stop}${picture(SIGHTS[row % SIGHTS.length]!, "sight")}</li>`)}</ol>
  </div>`;
}

function lessonCard(app: AppState, lesson: Lesson, current: boolean): TemplateResult {
  const seal = isFinished(app.profile, lesson) ? passedSeal(app) : nothing;
  return html`<a class="card" href=${lessonAddress(app, lesson)} aria-current=${current ? "step" : nothing}>
    <span class="emblem">${emblem(lesson)}</span>
    <span class="name">${app.titleOf(lesson)}</span>
    ${lessonStars(app, lesson)}${current ? html`<span class="seal go">${icon(Play)}</span>` : seal}
  </a>`;
}

function emblem(lesson: Lesson): unknown {
  const { group, items } = lesson;
  if (isOwn(lesson)) return [picture("📝"), written(items.slice(0, 1))];
  if (group === "words") return items.slice(0, 3).map((word) => picture(WORD_PICTURES[word]!));
  // Digits stand well apart, or they would read as one number.
  if (group === "digits") return written(items.slice(0, items[0]!.length > 1 ? 3 : 5), 90);
  return written(items.slice(0, 5));
}
