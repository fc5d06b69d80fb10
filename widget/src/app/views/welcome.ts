import { html, nothing, type TemplateResult } from "lit";
import { Play, RotateCcw, Settings } from "lucide-static";
import { icon } from "../../common/controls";
import { fill } from "../../languages";
import { isFinished, lessonsIn, lessonToOpen, ownLesson, SECTIONS, type Section } from "../course";
import { PICTURES } from "../progress/profile";
import { addressOf } from "../route";
import type { AppState } from "../state";
import {
  languageButtons,
  lessonAddress,
  lessonStars,
  picture,
  question,
  scenery,
  soundButton,
  starCount,
  written,
} from "./parts";

const EMBLEMS: Record<Section, () => unknown> = {
  letters: () => written(["أ", "ب", "ت"]),
  forms: () => written(["عـ", "ـعـ", "ـع"]),
  numbers: () => written(["١٢٣"]),
  words: () => [written(["أسد"]), picture("🦁")],
};

export function welcome(app: AppState): TemplateResult {
  const { text } = app;
  const next = lessonToOpen(app.profile);
  return html`<header class="bar">
      ${profileLink(app)}${starCount(app, app.profile)}<span class="gap"></span>
      ${languageButtons(app)}${soundButton(app)}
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
        ${ownDoor(app)}
        ${SECTIONS.map((section) => door(app, section))}
        <li class="wide">
          <a class="card" href=${addressOf({ screen: "board" })}>
            ${picture("🖍", "sparkle")}<span class="name">${text.board}</span>${picture("✨", "sparkle")}
          </a>
        </li>
      </ul>
    </main>
    ${scenery()}`;
}

function door({ language, text, profile }: AppState, section: Section): TemplateResult {
  const lessons = lessonsIn(profile, section);
  const finished = lessons.filter((lesson) => isFinished(profile, lesson)).length;
  const position = fill(language, language.labels.position, {
    current: finished,
    total: lessons.length,
  });
  return html`<li class=${section}>
    <a class="card" href=${addressOf({ screen: "path", section })}>
      <span class="emblem">${EMBLEMS[section]()}</span>
      <span class="name">${text.sections[section]}</span>
      <span class="meter" role="img" aria-label=${position}
        .style=${`--share:${finished / lessons.length}`}></span>
    </a>
  </li>`;
}

function review({ text, due }: AppState): unknown {
  if (due.length === 0) return nothing;
  return html`<a class="big review" href=${addressOf({ screen: "review" })}>
    ${icon(RotateCcw)}${text.review}${written(due.slice(0, 3))}
  </a>`;
}

function ownDoor(app: AppState): unknown {
  const lesson = ownLesson(app.profile);
  if (!lesson) return nothing;
  return html`<li class="wide words">
    <a class="card" href=${lessonAddress(app, lesson)}>
      ${picture("📝")}<span class="name">${app.titleOf(lesson)}</span>${lessonStars(app, lesson)}
    </a>
  </li>`;
}

function profileLink(app: AppState): TemplateResult {
  const label = fill(app.language, app.text.profiles.change, { name: app.nameOf(app.profile) });
  return html`<a class="key avatar" href=${addressOf({ screen: "who" })} aria-label=${label} title=${label}
    >${picture(PICTURES[app.profile.picture])}</a>`;
}
