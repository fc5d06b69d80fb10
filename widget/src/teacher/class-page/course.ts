import { html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { Sparkles } from "lucide-static";
import {
  lettersTried,
  type Mastery,
  type Need,
  needsOf,
  practiceFor,
} from "../../../../sdk/src/core";
import { icon } from "../../common/controls";
import { reportText } from "../../languages";
import { action, script } from "../controls";
import { issueName, language, percent, say, text } from "../text";
import { Fetched } from "./fetched";
import { byName, type CourseReport, type Learner, nameOf } from "./report";
import type { Review } from "./review";

const words = text.course;
const { masteries, rule } = reportText(language);
const MOST_NAMES = 6;
const LOOKS: Record<Mastery, { shade: string; sign: string }> = {
  mastered: { shade: "shade-4", sign: "✓" },
  learning: { shade: "shade-2", sign: "…" },
  "needs-help": { shade: "shade-0", sign: "!" },
};
const names = new Intl.ListFormat(language.code);

/** `<mashq-course>`: pupils against letters, across all the course's activities. */
@customElement("mashq-course")
export class Course extends Fetched<CourseReport> {
  /** Its refreshes are of one activity, and change nothing here. */
  @property({ attribute: false, hasChanged: () => false }) review!: Review;

  protected get source(): string {
    return this.review.path("course");
  }

  private practise(glyphs: string[], pupils: Learner[]): void {
    this.review.show({ practice: { items: practiceFor(glyphs, pupils) } });
  }

  protected renderReply(reply: CourseReport): unknown {
    const pupils = reply.pupils.toSorted(byName);
    if (pupils.length === 0) return html`<p class="empty">${text.class.nobody}</p>`;
    const letters = lettersTried(pupils);
    return html`
      ${this.renderNeeds(needsOf(pupils), pupils)}
      <section class="card" aria-labelledby="pupils">
        <div class="bar"><h2 id="pupils">${words.letters}</h2></div>
        <div class="scroller">
          <table aria-describedby="legend">
            <thead>
              <tr>
                <th scope="col">${text.class.pupil}</th>
                <th scope="col" class="fact">${masteries["needs-help"]}</th>
                ${letters.map((letter) => html`<th scope="col" class="letter">${script(letter)}</th>`)}
                <th scope="col" class="fact">${words.neatness}</th>
                <th scope="col" class="fact">${text.class.advice}</th>
              </tr>
            </thead>
            <tbody>${pupils.map((pupil) => this.renderRow(pupil, letters))}</tbody>
          </table>
        </div>
        <p class="legend hint" id="legend">
          ${Object.entries(LOOKS).map(
            ([mastery, { shade, sign }]) =>
              html`<span><b class=${shade} aria-hidden="true">${sign}</b> ${masteries[mastery as Mastery]}</span>`,
          )}
          ${rule}
        </p>
      </section>
    `;
  }

  private renderNeeds(needs: Need<Learner>[], everyone: Learner[]): unknown {
    const card = ({ glyph, pupils }: Need<Learner>) => {
      const others = pupils.length - MOST_NAMES;
      const named = pupils.slice(0, MOST_NAMES).map((pupil) => `\u2068${nameOf(pupil)}\u2069`);
      return html`<button type="button" class="need" @click=${() => this.practise([glyph], pupils)}>
        <span class="unseen">${words.practise}</span>${script(glyph)}
        <span>${names.format(others > 0 ? [...named, say(words.others, { count: others })] : named)}</span>
        ${icon(Sparkles)}
      </button>`;
    };
    const all = () =>
      this.practise(
        needs.map(({ glyph }) => glyph),
        everyone,
      );
    return html`<section class="card" aria-labelledby="needs">
      <div class="bar">
        <h2 id="needs">${words.needs}</h2>
        ${needs.length > 0 ? action({ label: text.confusions.practise, icon: Sparkles, press: all }) : nothing}
      </div>
      ${needs.length > 0 ? html`<div class="needs">${needs.map(card)}</div>` : html`<p class="hint">${words.noNeeds}</p>`}
    </section>`;
  }

  private renderRow(pupil: Learner, letters: string[]): unknown {
    const { weak, neatness, advice, letters: standings } = pupil.report;
    const name = nameOf(pupil);
    const latest = neatness.at(-1);
    const cell = (letter: string) => {
      const mastery = standings[letter];
      if (!mastery) return html`<td></td>`;
      const { shade, sign } = LOOKS[mastery];
      return html`<td class="mastery ${shade}" aria-label=${masteries[mastery]}>${sign}</td>`;
    };
    return html`<tr>
      <th scope="row">
        <button type="button" class="name" dir="auto" @click=${() => this.review.show({ reports: pupil.id })}>${name}</button>
      </th>
      <td class="fact">
        ${
          weak.length > 0
            ? html`<button
                type="button"
                class="name weak"
                dir="rtl"
                title=${say(words.practiceFor, { name })}
                @click=${() => this.practise(weak, [pupil])}
              ><span class="unseen">${words.practise}</span>${script(weak.join(" "))}</button>`
            : nothing
        }
      </td>
      ${letters.map(cell)}
      <td class="fact">${latest ? percent(latest.percent) : nothing}</td>
      <td class="fact">${advice[0] ? issueName(advice[0]) : nothing}</td>
    </tr>`;
  }
}
