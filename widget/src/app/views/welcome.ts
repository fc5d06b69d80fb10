import { html, nothing, type TemplateResult } from "lit";
import { Play, RotateCcw, Settings, Star } from "lucide-static";
import { LESSONS } from "../../../../sdk/src/curriculum";
import { icon } from "../../common/controls";
import { appText, fill, LANGUAGES, numeral } from "../../languages";
import type { App } from "../app";
import { firstUnfinished, isFinished, lessonsIn, SECTIONS, type Section } from "../course";
import { addressOf } from "../route";
import { lessonAddress, picture, question, scenery, soundButton, written } from "./parts";

const EMBLEMS: Record<Section, () => unknown> = {
  letters: () => written(["أ", "ب", "ت"]),
  forms: () => written(["عـ", "ـعـ", "ـع"]),
  numbers: () => written(["١٢٣"]),
  words: () => [written(["أسد"]), picture("🦁")],
};

export function welcome(app: App): TemplateResult {
  const text = appText(app.language);
  const next = firstUnfinished(app.progress.stars, LESSONS) ?? LESSONS[0]!;
  return html`<header class="bar">
      ${starTotal(app)}${languageButtons(app)}${soundButton(app)}
      <a class="key" href=${addressOf({ screen: "grown-ups" })} aria-label=${text.grownUps.title}
        title=${text.grownUps.title}>${icon(Settings)}</a>
    </header>
    <main class="welcome">
      <div class="hero">
        <h1 class="logo" tabindex="-1">${written(["مشق"])}<span class="unseen">${text.name}</span></h1>
        <p class="tagline">${text.tagline}</p>
        ${question(app, text.speech.welcome)}
        <a class="big play" href=${lessonAddress(app, next)}>${icon(Play)}${text.play}</a>
        ${review(app)}
      </div>
      <ul class="doors">
        ${SECTIONS.map((section) => door(app, section))}
        <li class="free">
          <a class="card" href=${addressOf({ screen: "board", set: "letters" })}>
            ${picture("🖍")}<span class="name">${text.board}</span>${picture("✨")}
          </a>
        </li>
      </ul>
    </main>
    ${scenery()}`;
}

function door({ language, progress }: App, section: Section): TemplateResult {
  const lessons = lessonsIn(section);
  const finished = lessons.filter((lesson) => isFinished(progress.stars, lesson)).length;
  const position = fill(language, language.labels.position, {
    current: finished,
    total: lessons.length,
  });
  return html`<li class=${section}>
    <a class="card" href=${addressOf({ screen: "path", section })}>
      <span class="emblem">${EMBLEMS[section]()}</span>
      <span class="name">${appText(language).sections[section]}</span>
      <span class="meter" role="img" aria-label=${position}
        .style=${`--share:${finished / lessons.length}`}></span>
    </a>
  </li>`;
}

function review({ language, due }: App): unknown {
  if (due.length === 0) return nothing;
  return html`<a class="big review" href=${addressOf({ screen: "review" })}>
    ${icon(RotateCcw)}${appText(language).review}${written(due.slice(0, 3))}
  </a>`;
}

function starTotal({ language, progress }: App): TemplateResult {
  const count = Object.values(progress.stars).reduce((sum, stars) => sum + stars, 0);
  return html`<span class="total won" role="img" aria-label=${fill(language, appText(language).starTotal, { count })}
    >${icon(Star)}${numeral(language, count)}</span>`;
}

/** Each other language, by its own name for itself. */
function languageButtons(app: App): TemplateResult[] {
  return LANGUAGES.filter((other) => other !== app.language).map(
    ({ code }) =>
      html`<button type="button" class="key worded" lang=${code} @click=${() => app.change({ language: code })}
        >${new Intl.DisplayNames(code, { type: "language" }).of(code)}</button>`,
  );
}
