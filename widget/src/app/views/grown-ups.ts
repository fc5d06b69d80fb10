import { html, nothing, type TemplateResult } from "lit";
import { Check, CheckCheck, Download, RotateCcw, Smartphone, Trash2 } from "lucide-static";
import { DIGITS, LETTERS } from "../../../../sdk/src/core";
import { icon } from "../../common/controls";
import { appText } from "../../languages";
import type { App } from "../app";
import type { Progress } from "../progress";
import { type Standing, standingOf } from "../repetition";
import { backLink, scenery } from "./parts";

const SIGNS: Record<Standing, string> = {
  unseen: "",
  weak: RotateCcw,
  learning: Check,
  known: CheckCheck,
};

export function grownUps(app: App): TemplateResult {
  const text = appText(app.language).grownUps;
  return html`<header class="bar">${backLink(app)}<h1 tabindex="-1">${text.title}</h1></header>
    <main class="grown-ups">
      <section><h2>${text.progress}</h2>${chart(app)}</section>
      <section>
        <h2>${text.settings}</h2>
        ${choice(app, "strictness", text.strictness, text.strictnesses)}
        ${choice(app, "pen", text.pen, text.pens)}
      </section>
      <section><h2>${text.device}</h2>${device(app)}</section>
    </main>
    ${scenery()}`;
}

/** Every letter and digit, and any other form that has been tried. */
function chart({ language, progress: { cards } }: App): TemplateResult {
  const { standings } = appText(language).grownUps;
  const glyphs = new Set([...LETTERS, ...DIGITS, ...Object.keys(cards)]);
  const cells = [...glyphs].map((glyph) => {
    const standing = standingOf(cards[glyph]);
    return html`<li class="standing-${standing}">
      <span lang="ar">${glyph}</span>${icon(SIGNS[standing])}<span class="unseen">${standings[standing]}</span>
    </li>`;
  });
  const legend = (Object.keys(SIGNS) as Standing[]).map(
    (standing) =>
      html`<li><span class="standing-${standing}">${icon(SIGNS[standing])}</span>${standings[standing]}</li>`,
  );
  return html`<ul class="chart" dir="rtl">${cells}</ul><ul class="legend" aria-hidden="true">${legend}</ul>`;
}

function choice<Name extends "strictness" | "pen">(
  app: App,
  name: Name,
  legend: string,
  labels: Record<Progress[Name], string>,
): TemplateResult {
  const options = Object.entries<string>(labels).map(
    ([value, label]) => html`<label class="key worded">
      <input type="radio" name=${name} .checked=${app.progress[name] === value}
        @change=${() => app.change({ [name]: value })} />${label}
    </label>`,
  );
  return html`<fieldset><legend>${legend}</legend>${options}</fieldset>`;
}

function device(app: App): TemplateResult {
  const { offline, store } = app;
  const text = appText(app.language).grownUps;
  const action = (picture: string, label: string, press: () => void) =>
    html`<button type="button" class="key worded" @click=${press}>${icon(picture)}${label}</button>`;
  const erase = () => {
    if (confirm(text.confirmErase)) app.change({ cards: {}, stars: {}, unfinished: null });
  };
  const incomplete = offline.state === "partial" || offline.state === "failed";
  return html`<p>${text.privacy}</p>
    ${store.saving ? nothing : html`<p class="warning">${text.unsaved}</p>`}
    <p role="status">${text.offline[offline.state]}</p>
    <div class="choices">
      ${incomplete ? action(Download, text.download, () => offline.download()) : nothing}
      ${offline.canInstall ? action(Smartphone, text.install, () => offline.install()) : nothing}
      ${action(Trash2, text.erase, erase)}
    </div>`;
}
