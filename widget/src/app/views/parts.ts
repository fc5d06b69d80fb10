/** What several screens share. */
import { html, svg, type TemplateResult } from "lit";
import { ArrowLeft, Check, Star, Volume2, VolumeX } from "lucide-static";
import { boxOf, parseItem, referenceFor } from "../../../../sdk/src/core";
import { type Lesson, pictureName } from "../../../../sdk/src/curriculum";
import { button, icon } from "../../common/controls";
import { mascot } from "../../common/mascot";
import { pictureAddress } from "../../common/pictures";
import { linePath } from "../../element/board/ink-path";
import { fill, LANGUAGES, numeral } from "../../languages";
import { bestStars, modeToOpen } from "../course";
import { type Profile, starTotal } from "../progress/profile";
import { addressOf, type Route } from "../route";
import type { AppState } from "../state";

const MARGIN = 10;

/** Items side by side, drawn with the very strokes that the learner will be shown, in their units. */
export function written(items: string[], space = 48): TemplateResult {
  let edge = 0;
  const placed = [...items].reverse().map((item) => {
    const { strokes, width } = referenceFor(parseItem(item));
    edge += width + space;
    return { strokes, left: edge - width - space };
  });
  const { top, bottom } = boxOf(placed.flatMap(({ strokes }) => strokes.map((one) => one.points)));
  // Never less than an alef's height, so that low letters are not drawn larger than tall ones.
  const height = Math.max(bottom - top, 110) + 2 * MARGIN;
  const view = [-MARGIN, (top + bottom - height) / 2, edge - space + 2 * MARGIN, height];
  return html`<svg class="written" viewBox=${view.join(" ")} aria-hidden="true">${placed.map(
    ({ strokes, left }) =>
      svg`<g transform="translate(${left})">${strokes.map(
        ({ role, points }) => svg`<path class=${role} d=${linePath(points)} pathLength="1" />`,
      )}</g>`,
  )}</svg>`;
}

export function picture(emoji: string, kind = ""): TemplateResult {
  return html`<img class="picture ${kind}" src=${pictureAddress(pictureName(emoji))} alt="" draggable="false" />`;
}

export function lessonAddress(app: AppState, lesson: Lesson): string {
  return addressOf({ screen: "lesson", lesson, mode: modeToOpen(app.profile, lesson) });
}

export function lessonStars({ language, profile }: AppState, lesson: Lesson): TemplateResult {
  const count = bestStars(profile, lesson);
  return html`<span class="stars" role="img" aria-label=${fill(language, language.labels.stars, { count })}
    >${[1, 2, 3].map((star) => html`<span class=${star <= count ? "won" : ""}>${icon(Star)}</span>`)}</span>`;
}

export function starCount({ language, text }: AppState, profile: Profile): TemplateResult {
  const count = starTotal(profile);
  return html`<span class="total won" role="img" aria-label=${fill(language, text.starTotal, { count })}
    >${icon(Star)}${numeral(language, count)}</span>`;
}

/** Each other language, by its own name for itself. */
export function languageButtons(app: AppState): TemplateResult[] {
  return LANGUAGES.filter((other) => other !== app.language).map(
    ({ code }) =>
      html`<button type="button" class="key worded" lang=${code} @click=${() => app.setLanguage(code)}
        >${new Intl.DisplayNames(code, { type: "language" }).of(code)}</button>`,
  );
}

export function passedSeal({ text }: AppState): TemplateResult {
  return html`<span class="seal" role="img" aria-label=${text.passed}>${icon(Check)}</span>`;
}

export function backLink({ text }: AppState, to: Route = { screen: "welcome" }): TemplateResult {
  const { back } = text;
  return html`<a class="key back" href=${addressOf(to)} aria-label=${back} title=${back}>${icon(ArrowLeft)}</a>`;
}

export function soundButton(app: AppState): TemplateResult {
  return button({
    kind: "key",
    label: app.language.labels.sound,
    icon: app.muted ? VolumeX : Volume2,
    pressed: !app.muted,
    press: () => app.toggleSound(),
  });
}

/** The hoopoe's question. Tapping it says it again. */
export function question(app: AppState, text: string): TemplateResult {
  return html`<button type="button" class="question" @click=${() => app.speak()}>
    ${mascot("calm")}<span class="bubble">${text}</span>
  </button>`;
}

export function scenery(): TemplateResult {
  return html`<div class="scenery" aria-hidden="true">${["☀", "☁", "☁", "🌴", "🌴", "🐪"].map((each) => picture(each))}</div>`;
}
