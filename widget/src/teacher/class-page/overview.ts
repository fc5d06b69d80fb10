import { html, nothing, type TemplateResult } from "lit";
import { ArrowRight, Sparkles } from "lucide-static";
import { practiceItems } from "../../../../sdk/src/core";
import { icon } from "../../common/controls";
import { action, script } from "../controls";
import { amount, percent, say, text } from "../text";
import type { ClassConfusion } from "./report";
import { outOf, type Review } from "./review";

export function overview({ figures, pupils, show }: Review): TemplateResult {
  const words = text.class;
  const figure = (label: string, value: string) => html`<span>${label}</span> <b>${value}</b>`;
  const share = (value: number | null) => (value === null ? "–" : percent(value));
  return html`<div class="figures">
    <p class="card">${figure(words.started, outOf(figures.started, pupils.length))}</p>
    <p class="card">${figure(words.finished, outOf(figures.finished, pupils.length))}</p>
    <p class="card">${figure(words.average, share(figures.average))}</p>
    <p class="card">${figure(words.neatness, share(figures.neatness))}</p>
    <p class="card">${figure(words.inGradebook, outOf(figures.inGradebook, figures.graded))}</p>
    <button type="button" class="card ${figures.flagged > 0 ? "unsure" : ""}" @click=${() => show({ flagged: true })}>
      ${figure(words.flagged, amount(figures.flagged))}
    </button>
  </div>`;
}

export function confusionCards({ report: { confusions }, show }: Review): unknown {
  if (confusions.length === 0) return nothing;
  const words = text.confusions;
  const practise = (some: ClassConfusion[]) => () =>
    show({
      practice: { items: practiceItems(some), confusion: some.length === 1 ? some[0] : undefined },
    });
  const card = (confusion: ClassConfusion) =>
    html`<button type="button" class="confusion" @click=${practise([confusion])}>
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
      ${action({ label: words.practise, icon: Sparkles, press: practise(confusions) })}
    </div>
    <div class="confusions">${confusions.map(card)}</div>
  </section>`;
}
