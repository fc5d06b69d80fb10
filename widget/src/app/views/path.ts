import { html, nothing, type TemplateResult } from "lit";
import { Play } from "lucide-static";
import { isPhrase, parsePhrase, parseTypedItem } from "../../../../sdk/src/core";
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

/** Met along the trail, one at each family. */
const SIGHTS = ["🌴", "🐪", "⛺", "🌵", "🦋", "⛵", "🏰", "🎈", "🏆"];

/** A section's lessons: the letters and their families along a trail, and each other group on a shelf. */
export function path(app: AppState, section: Section): TemplateResult {
  const { text } = app;
  const lessons = lessonsIn(app.profile, section);
  const current = firstUnfinished(app.profile, lessons);
  const onTrail = lessons.filter(({ group }) => group === "letters" || group === "families");
  const others = lessons.filter((lesson) => !onTrail.includes(lesson));
  const stop = (lesson: Lesson) => lessonCard(app, lesson, lesson === current);
  const shelves = [...new Set(others.map(({ group }) => group))].map((group) => {
    const stops = others.filter((lesson) => lesson.group === group).map(stop);
    return html`${text.shelves[group] ? html`<h2>${text.shelves[group]}</h2>` : nothing}
      <ol class="shelf ${section}">${stops.map((each) => html`<li class="stop">${each}</li>`)}</ol>`;
  });
  return html`<header class="bar">
      ${backLink(app)}<h1 tabindex="-1">${text.sections[section]}</h1>${soundButton(app)}
    </header>
    <main class="path">
      ${question(app, text.speech[section])}
      ${onTrail.length > 0 ? trail(onTrail, stop) : nothing}
      ${shelves}
    </main>
    ${scenery()}`;
}

/** Stops swing from side to side. The road is drawn in hundredths of the width, by rows. */
function trail(lessons: Lesson[], stop: (lesson: Lesson) => TemplateResult): TemplateResult {
  const families = lessons.filter(({ group }) => group === "families");
  const stops = lessons.map((lesson) => {
    const sight = SIGHTS[families.indexOf(lesson)];
    return html`<li class="stop">${stop(lesson)}${sight ? picture(sight, "sight") : nothing}</li>`;
  });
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
    <ol>${stops}</ol>
  </div>`;
}

function lessonCard(app: AppState, lesson: Lesson, current: boolean): TemplateResult {
  const seal = isFinished(app.profile, lesson) ? passedSeal(app) : nothing;
  return html`<a class="card of-${lesson.group}" href=${lessonAddress(app, lesson)} aria-current=${current ? "step" : nothing}>
    <span class="emblem">${emblem(lesson)}</span>
    <span class="name">${app.titleOf(lesson)}</span>
    ${lessonStars(app, lesson)}${current ? html`<span class="seal go">${icon(Play)}</span>` : seal}
  </a>`;
}

function emblem(lesson: Lesson): unknown {
  const { group, items, letter } = lesson;
  const texts = items.map((typed) => parseTypedItem(typed).text);
  if (isOwn(lesson)) {
    const first = isPhrase(texts[0]!) ? parsePhrase(texts[0]!).words[0]!.text : texts[0]!;
    return [picture("📝"), written([first])];
  }
  const pictures = [...new Set(texts.flatMap((text) => WORD_PICTURES[text] ?? []))];
  if (group === "letters") return [written([letter!]), picture(pictures[0]!)];
  if (pictures.length > 0) return pictures.slice(0, 3).map((emoji) => picture(emoji));
  // Digits stand well apart, or they would read as one number.
  if (group === "digits") return written(items.slice(0, items[0]!.length > 1 ? 3 : 5), 90);
  return written(items.slice(0, 5));
}
