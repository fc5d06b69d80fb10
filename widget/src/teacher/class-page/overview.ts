import { html, nothing, type TemplateResult } from "lit";
import { ArrowRight, Sparkles } from "lucide-static";
import { icon } from "../../common/controls";
import { action, script } from "../controls";
import { type Confusion, flagsOf, gradeOf } from "../report";
import { amount, percent, say, text } from "../text";
import type { Review } from "./review";

export function figures({ report: { pupils }, show }: Review): TemplateResult {
  const words = text.class;
  const grades = pupils.map(gradeOf).filter((grade) => grade !== null);
  const average = grades.reduce((sum, grade) => sum + grade, 0) / grades.length;
  const flags = pupils.reduce((sum, pupil) => sum + flagsOf(pupil), 0);
  const started = pupils.filter((pupil) => pupil.writtenAt).length;
  const sent = pupils.filter((pupil) => pupil.passback?.state === "sent").length;
  const figure = (label: string, value: string) => html`<span>${label}</span> <b>${value}</b>`;
  const share = (count: number, total: number) => say(words.outOf, { count, total });
  return html`<div class="figures">
    <p class="card">${figure(words.started, share(started, pupils.length))}</p>
    <p class="card">${figure(words.average, grades.length > 0 ? percent(average) : "–")}</p>
    <p class="card">${figure(words.inGradebook, share(sent, grades.length))}</p>
    <button type="button" class="card ${flags > 0 ? "unsure" : ""}" @click=${() => show({ flagged: true })}>
      ${figure(words.flagged, amount(flags))}
    </button>
  </div>`;
}

export function confusionCards({ report: { confusions }, show }: Review): unknown {
  if (confusions.length === 0) return nothing;
  const words = text.confusions;
  const card = (confusion: Confusion) =>
    html`<button type="button" class="confusion" @click=${() => show({ practice: [confusion] })}>
      <span class="swap">
        ${script(confusion.wanted)}${icon(ArrowRight)}
        <span class="unseen">${words.writtenAs}</span>${script(confusion.written)}
      </span>
      <span class="hint">${say(words.pupils, { count: confusion.pupils })}</span>
      <span class="hint">${say(words.times, { count: confusion.times })}</span>
    </button>`;
  return html`<section class="card" aria-labelledby="confusions">
    <div class="bar">
      <h2 id="confusions">${words.heading}</h2>
      ${action({ label: words.practise, icon: Sparkles, press: () => show({ practice: confusions }) })}
    </div>
    <div class="confusions">${confusions.map(card)}</div>
  </section>`;
}
