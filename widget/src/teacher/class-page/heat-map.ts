import { html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { Flag, PenLine } from "lucide-static";
import { icon } from "../../common/controls";
import { action, script, typed } from "../controls";
import { Panel } from "../panel";
import { type Column, flagsOf, gradeOf, nameOf, type Pupil, sumOf, type Tally } from "../report";
import { amount, language, percent, say, text } from "../text";
import { passbackState } from "./passback";
import type { Review } from "./review";

const words = text.class;
const FIRST_ROWS = 60;
const SHADES = [0, 1, 2, 3, 4];
const collator = new Intl.Collator(language.code, { numeric: true });
const byName = (a: Pupil, b: Pupil) => collator.compare(nameOf(a), nameOf(b));
const ORDERS: Record<keyof typeof words.orders, (a: Pupil, b: Pupil) => number> = {
  name: byName,
  grade: (a, b) => (gradeOf(a) ?? 2) - (gradeOf(b) ?? 2) || byName(a, b),
  waiting: (a, b) => Number(!!a.writtenAt) - Number(!!b.writtenAt) || byName(a, b),
};

/** Teachers type names without their accents, harakat or hamzas. */
function searchable(name: string): string {
  return name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();
}

function tallyOf(pupil: Pupil, { expected }: Column): Tally {
  return sumOf(expected.map((asked) => pupil.tallies[asked]));
}

function square([right, wrong, flagged]: Tally, press?: () => void): unknown {
  if (right + wrong + flagged === 0) return html`<td></td>`;
  const share = right / (right + wrong);
  const shade = Math.min(SHADES.length - 1, Math.floor(share * SHADES.length));
  return html`<td
    class="square ${right + wrong > 0 ? `shade-${shade}` : ""} ${flagged ? "flagged" : ""}"
    title=${say(words.cell, { right, wrong })}
    @click=${press}
  >${right + wrong > 0 ? amount(Math.round(share * 100)) : "?"}</td>`;
}

/** `<mashq-heat-map>`: a row for each pupil, and a column for each letter or joined word. */
@customElement("mashq-heat-map")
export class HeatMap extends Panel {
  @property({ attribute: false }) review!: Review;
  @state() private order: keyof typeof ORDERS = "name";
  @state() private query = "";
  @state() private rows = FIRST_ROWS;

  override render(): unknown {
    const { pupils } = this.review.report;
    const found = pupils
      .filter((pupil) => searchable(nameOf(pupil)).includes(searchable(this.query)))
      .sort(ORDERS[this.order]);
    const showAll = () => {
      this.rows = Number.POSITIVE_INFINITY;
    };
    return html`<section class="card" aria-labelledby="pupils">
      <div class="bar">
        <h2 id="pupils">${words.pupils}</h2>
        ${pupils.length > 1 ? this.renderControls() : nothing}
      </div>
      ${
        found.length > 0
          ? this.renderTable(found.slice(0, this.rows))
          : html`<p class="empty">${pupils.length > 0 ? words.noMatch : words.nobody}</p>`
      }
      ${found.length > this.rows ? action({ label: say(words.showAll, { count: found.length }), press: showAll }) : nothing}
    </section>`;
  }

  private renderControls(): unknown {
    return html`
      <input
        type="search"
        aria-label=${words.search}
        placeholder=${words.search}
        @input=${(event: Event) => {
          this.query = typed(event);
        }}
      />
      <select
        aria-label=${words.order}
        @change=${(event: Event) => {
          this.order = typed(event) as keyof typeof ORDERS;
        }}
      >
        ${Object.entries(words.orders).map(([order, label]) => html`<option value=${order}>${label}</option>`)}
      </select>
    `;
  }

  private renderTable(shown: Pupil[]): unknown {
    const { columns, report, show } = this.review;
    const heading = ({ label }: Column) =>
      html`<th scope="col">
        <button
          type="button"
          aria-label=${say(words.columnInk, { item: label })}
          @click=${() => show({ column: label })}
        >${script(label)}</button>
      </th>`;
    const total = (column: Column) =>
      square(sumOf(report.pupils.map((pupil) => tallyOf(pupil, column))), () =>
        show({ column: column.label }),
      );
    return html`
      <div class="scroller">
        <table aria-describedby="legend">
          <thead>
            <tr>
              <th scope="col">${words.pupil}</th>
              <th scope="col" class="grade">${words.grade}</th>
              ${columns.map(heading)}
            </tr>
          </thead>
          <tbody>
            <tr class="everyone"><th scope="row">${words.wholeClass}</th><td class="grade"></td>${columns.map(total)}</tr>
            ${shown.map((pupil) => this.renderRow(pupil))}
          </tbody>
        </table>
      </div>
      <p class="legend hint" id="legend">
        <span class="scale" aria-hidden="true">
          ${percent(0)}${SHADES.map((shade) => html`<i class="shade-${shade}"></i>`)}${percent(1)}
        </span>
        ${words.legend}
      </p>
    `;
  }

  private renderRow(pupil: Pupil): unknown {
    const { columns, report, show } = this.review;
    const grade = gradeOf(pupil);
    const mark = (picture: string, label: string) =>
      html`<span class="mark" title=${label}>${icon(picture)}<span class="unseen">${label}</span></span>`;
    return html`<tr>
      <th scope="row">
        <button type="button" class="name" dir="auto" @click=${() => show({ pupil: pupil.id })}>${nameOf(pupil)}</button>
        ${flagsOf(pupil) > 0 ? mark(Flag, words.flagged) : nothing}
        ${report.rosterAt && !pupil.listed ? html`<span class="hint">${words.unlisted}</span>` : nothing}
      </th>
      <td class="grade">
        ${
          grade === null
            ? html`<span class="hint">${pupil.writtenAt ? words.writing : words.notStarted}</span>`
            : html`${passbackState(pupil, true)} ${this.review.inPoints(grade)}`
        }
        ${pupil.override === null ? nothing : mark(PenLine, words.overridden)}
      </td>
      ${columns.map((column) => square(tallyOf(pupil, column), () => show({ pupil: pupil.id, column: column.label })))}
    </tr>`;
  }
}
