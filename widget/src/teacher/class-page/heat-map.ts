import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { Flag, PenLine } from "lucide-static";
import type { Square } from "../../../../sdk/src/core";
import { icon } from "../../common/controls";
import { action, choice, script, typed } from "../controls";
import { amount, issueName, percent, say, text } from "../text";
import { passbackState } from "./passback";
import { byName, nameOf } from "./report";
import { outOf, type Review, type Row } from "./review";
import { runState } from "./run-state";

const words = text.class;
const FIRST_ROWS = 60;
const SHADES = [0, 1, 2, 3, 4];
const LAST = Number.MAX_SAFE_INTEGER;
const ORDERS: Record<keyof typeof words.orders, (pupil: Row) => number> = {
  name: () => 0,
  grade: ({ figures }) => figures.points ?? LAST,
  neatness: ({ figures }) => figures.neatness ?? LAST,
  waiting: ({ writtenAt }) => Number(!!writtenAt),
};

/** How the pupils are listed. It outlasts a visit to one of them. */
export interface Listing {
  query: string;
  order: keyof typeof ORDERS;
  showsAll: boolean;
}

/** A column of facts, shown once any pupil has one. */
interface Fact {
  heading: string;
  of(pupil: Row): string | number | null;
}

const FACTS: Fact[] = [
  {
    heading: words.neatness,
    of: ({ figures }) => (figures.neatness === null ? null : percent(figures.neatness)),
  },
  { heading: words.advice, of: ({ figures }) => figures.advice && issueName(figures.advice) },
  { heading: words.help.shown, of: ({ help }) => help.shown && amount(help.shown) },
  { heading: words.help.unheard, of: ({ help }) => help.unheard && amount(help.unheard) },
  { heading: words.skipped, of: ({ figures }) => figures.skipped && amount(figures.skipped) },
];

/** A row for each pupil, and a column for each letter or joined word. */
export function heatMap(
  review: Review,
  listing: Listing,
  change: (changes: Partial<Listing>) => void,
): TemplateResult {
  const { pupils } = review;
  const rank = ORDERS[listing.order];
  const found = pupils
    .filter((pupil) => searchable(nameOf(pupil)).includes(searchable(listing.query)))
    .sort((a, b) => rank(a) - rank(b) || byName(a, b));
  const shown = listing.showsAll ? found : found.slice(0, FIRST_ROWS);
  const showAll = () => change({ showsAll: true });
  return html`<section class="card" aria-labelledby="pupils">
    <div class="bar">
      <h2 id="pupils">${words.pupils}</h2>
      ${pupils.length > 1 || listing.query ? controls(listing, change) : nothing}
    </div>
    ${found.length > 0 ? table(review, shown) : html`<p class="empty">${pupils.length > 0 ? words.noMatch : words.nobody}</p>`}
    ${found.length > shown.length ? action({ label: say(words.showAll, { count: found.length }), press: showAll }) : nothing}
  </section>`;
}

/** Teachers type names without their accents, harakat or hamzas. */
function searchable(name: string): string {
  return name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();
}

function controls(listing: Listing, change: (changes: Partial<Listing>) => void): TemplateResult {
  return html`
    <input
      type="search"
      aria-label=${words.search}
      placeholder=${words.search}
      .value=${live(listing.query)}
      @input=${(event: Event) => change({ query: typed(event) })}
    />
    ${choice(words.order, words.orders, listing.order, (order) => change({ order }))}
  `;
}

function table(review: Review, shown: Row[]): TemplateResult {
  const { figures, pupils, show } = review;
  const facts = FACTS.filter((fact) => pupils.some(fact.of));
  const squares = (all: Square[], pupil?: number) =>
    all.map((each, at) => square(each, () => show({ pupil, column: figures.columns[at]!.label })));
  const row = (pupil: Row) => html`<tr>
    ${pupilCells(review, pupil)}
    ${facts.map((fact) => html`<td class="fact">${fact.of(pupil) || nothing}</td>`)}
    ${squares(pupil.figures.squares, pupil.id)}
  </tr>`;
  return html`
    <div class="scroller">
      <table aria-describedby="legend">
        <thead>
          <tr>
            <th scope="col">${words.pupil}</th>
            <th scope="col" class="fact">${words.grade}</th>
            ${facts.map(({ heading }) => html`<th scope="col" class="fact">${heading}</th>`)}
            ${figures.columns.map(
              ({ label }) => html`<th scope="col">
                <button
                  type="button"
                  aria-label=${say(words.columnInk, { item: label })}
                  @click=${() => show({ column: label })}
                >${script(label)}</button>
              </th>`,
            )}
          </tr>
        </thead>
        <tbody>
          <tr class="everyone">
            <th scope="row">${words.wholeClass}</th>
            <td class="fact" colspan=${facts.length + 1}></td>
            ${squares(figures.squares)}
          </tr>
          ${shown.map(row)}
        </tbody>
      </table>
    </div>
    <p class="legend hint" id="legend">
      <span class="scale" aria-hidden="true">
        ${percent(0)}${SHADES.map((shade) => html`<i class="shade-${shade}"></i>`)}${percent(100)}
      </span>
      ${words.legend}
    </p>
  `;
}

function pupilCells({ report, points, show }: Review, pupil: Row): TemplateResult {
  const { figures } = pupil;
  const mark = (picture: string, label: string) =>
    html`<span class="mark" title=${label}>${icon(picture)}<span class="unseen">${label}</span></span>`;
  return html`
    <th scope="row">
      <button type="button" class="name" dir="auto" @click=${() => show({ pupil: pupil.id })}>${nameOf(pupil)}</button>
      ${figures.flagged > 0 ? mark(Flag, words.flagged) : nothing}
      ${report.rosterAt && !pupil.listed ? html`<span class="hint">${words.unlisted}</span>` : nothing}
    </th>
    <td class="fact grade">
      ${figures.points === null ? nothing : outOf(figures.points, points)}
      ${pupil.override === null ? nothing : mark(PenLine, words.overridden)}
      ${passbackState(pupil, points, true)} ${runState(pupil)}
    </td>
  `;
}

function square({ right, wrong, flagged, percent: share }: Square, press: () => void): unknown {
  if (share === null && flagged === 0) return html`<td></td>`;
  const shade = Math.min(SHADES.length - 1, Math.floor(((share ?? 0) / 100) * SHADES.length));
  return html`<td
    class="square ${share === null ? "" : `shade-${shade}`} ${flagged ? "flagged" : ""}"
    title=${say(words.cell, { right, wrong })}
    @click=${press}
  >${share === null ? "?" : amount(share)}</td>`;
}
