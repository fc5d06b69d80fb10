import { html, nothing, svg, type TemplateResult } from "lit";
import { ArrowRight } from "lucide-static";
import {
  LETTERS,
  type LearnerReport,
  type Sample,
  SKETCH_VIEW,
  type Sketch,
} from "../../../sdk/src/core";
import { icon } from "../common/controls";
import { linePath } from "../element/board/ink-path";
import { fill, type Language, numeral, reportText } from "../languages";
import { dayOf } from "./day";
import { MASTERIES, MASTERY_ICONS } from "./mastery";
import { neatnessChart } from "./neatness-chart";

export interface Sheet {
  name: string;
  /** Such as the course. */
  subtitle: string;
  report: LearnerReport;
}

const MOST_WEAK = 16;

const script = (written: string) => html`<bdi class="script" lang="ar" dir="rtl">${written}</bdi>`;

/** One learner's report: one page of A4 or Letter. */
export function sheetView({ name, subtitle, report }: Sheet, language: Language): TemplateResult {
  const words = reportText(language);
  const section = (heading: string, content: unknown, isEmpty: boolean, empty: string) =>
    html`<section><h3>${heading}</h3>${isEmpty ? html`<p class="quiet">${empty}</p>` : content}</section>`;
  const tips: Record<string, string | undefined> = words.tips;
  const advice = report.advice.flatMap((code) => tips[code] ?? []);
  const { confusions, neatness, samples } = report;
  return html`<article>
    <header>
      <div>
        <p class="quiet">${words.heading}</p>
        <h2><bdi>${name || words.unnamed}</bdi></h2>
      </div>
      <p class="quiet"><bdi>${subtitle}</bdi><span>${fill(language, "{today, date, long}", { today: Date.now() })}</span></p>
    </header>
    <section><h3>${words.letters}</h3>${letterChart(report, language)}</section>
    ${section(words.neatness, neatnessChart(neatness, language), neatness.length === 0, words.noNeatness)}
    <div class="pair">
      ${section(words.confusions, confusionList(report, language), confusions.length === 0, words.noConfusions)}
      ${section(words.advice, html`<ul class="tips">${advice.map((tip) => html`<li>${tip}</li>`)}</ul>`, advice.length === 0, words.noAdvice)}
    </div>
    ${section(words.samples, sampleList(report, language), samples.length === 0, words.noSamples)}
  </article>`;
}

function letterChart({ letters, weak }: LearnerReport, language: Language): TemplateResult {
  const words = reportText(language);
  const cell = (letter: string) => {
    const mastery = letters[letter];
    return html`<li class=${mastery ?? "untried"}>
      ${script(letter)}${mastery ? icon(MASTERY_ICONS[mastery]) : nothing}
      <span class="unseen">${words.masteries[mastery ?? "untried"]}</span>
    </li>`;
  };
  const key = (mastery: (typeof MASTERIES)[number]) => {
    const count = Object.values(letters).filter((each) => each === mastery).length;
    return html`<li class=${mastery}>${icon(MASTERY_ICONS[mastery])}${words.masteries[mastery]} <b>${numeral(language, count)}</b></li>`;
  };
  const shown = weak.slice(0, MOST_WEAK).join("، ") + (weak.length > MOST_WEAK ? "…" : "");
  return html`
    <ul class="key">${MASTERIES.map(key)}</ul>
    <ul class="letters" dir="rtl">${[...new Set([...LETTERS, ...Object.keys(letters)])].map(cell)}</ul>
    ${weak.length > 0 ? html`<p>${words.practise} ${script(shown)}</p>` : nothing}
    <p class="quiet">${words.rule}</p>
  `;
}

function confusionList({ confusions }: LearnerReport, language: Language): TemplateResult {
  const words = reportText(language);
  return html`<ul class="confusions">
    ${confusions.map(
      ({ wanted, written, times }) => html`<li>
        ${script(wanted)}${icon(ArrowRight)}<span class="unseen">${words.writtenAs}</span>${script(written)}
        <span class="quiet">${fill(language, words.times, { count: times })}</span>
      </li>`,
    )}
  </ul>`;
}

function sampleList({ samples }: LearnerReport, language: Language): TemplateResult {
  const words = reportText(language);
  const { width, height } = SKETCH_VIEW;
  const picture = (label: string, { at, traced, right, writing }: Sample<Sketch>) => html`<figure>
    <svg viewBox="0 0 ${width} ${height}" aria-hidden="true">
      ${writing.baseline === null ? nothing : svg`<path class="baseline" d="M0 ${writing.baseline}H${width}" />`}
      <path class="ink" d=${writing.strokes.map(linePath).join("")} />
    </svg>
    <figcaption class="quiet">
      ${fill(language, label, { day: dayOf(at, language) })}
      ${traced ? words.traced : nothing} ${right ? nothing : words.wrong}
    </figcaption>
  </figure>`;
  return html`<ul class="samples">
    ${samples.map(
      ({ expected, first, latest }) =>
        html`<li>${script(expected)}${picture(words.first, first)}${latest ? picture(words.latest, latest) : nothing}</li>`,
    )}
  </ul>`;
}
