/** An exercise as ruled sheets. Lengths are in the taught strokes' units: an alef is 100 tall. */
import { html, nothing, svg, type TemplateResult } from "lit";
import {
  type Exercise,
  type ExerciseItem,
  parseItem,
  type Reference,
  referenceFor,
} from "../../../sdk/src/core";
import { signposts } from "../element/board/guide";
import { linePath } from "../element/board/ink-path";
import { fill, type Language, sharingText } from "../languages";
import { type QrCode, qrView } from "./qr-code";

/** A row, with room above the line for a hamza on an alef and below it for a tail's dots. */
const ROW = { width: 1760, above: 138, below: 80 };
const ALEF = 100;
const GAP = 75;
const SIGNPOST_PEN = 9;
const ROWS_ON_SHEET = 9;
const ITEMS_ON_SHEET = 3;
/** With fewer copies than this beside the model, the next row is dotted too. */
const FEWEST_COPIES = 3;

export function worksheet(exercise: Exercise, language: Language, code: QrCode | null): unknown {
  const text = sharingText(language).worksheet;
  const total = Math.ceil(exercise.items.length / ITEMS_ON_SHEET);
  return Array.from({ length: total }, (_, sheet) => {
    const items = exercise.items.slice(sheet * ITEMS_ON_SHEET, (sheet + 1) * ITEMS_ON_SHEET);
    const rows = Math.floor(ROWS_ON_SHEET / items.length);
    return html`<article class="sheet">
      <header>
        <div>
          <h2><bdi>${exercise.title || language.labels.exercise}</bdi></h2>
          <p class="blanks"><span>${text.name}</span><span>${text.date}</span></p>
        </div>
        ${code ? qrView(code, text.scan) : nothing}
      </header>
      ${items.map((item) => itemRows(item, rows))}
      <footer>
        <span>${fill(language, language.labels.position, { current: sheet + 1, total })}</span>
        ${code ? text.scan : nothing}
      </footer>
    </article>`;
  });
}

function itemRows({ text, hint }: ExerciseItem, rows: number): TemplateResult {
  const reference = referenceFor(parseItem(text), { harakat: true });
  const scale = Math.min(1, (ROW.width - GAP) / reference.width);
  const pitch = Math.max(reference.width * scale, ALEF / 2) + GAP;
  const places = Math.max(1, Math.floor(ROW.width / pitch));
  const placed = (place: number, drawing: unknown) => {
    const left = ROW.width - GAP / 2 - place * pitch - reference.width * scale;
    return svg`<g transform="translate(${left}) scale(${scale})">${drawing}</g>`;
  };
  const copies = Array.from({ length: places }, (_, place) => placed(place, dotted(reference)));
  const written = [
    [placed(0, model(reference)), copies.slice(1)],
    places - 1 < FEWEST_COPIES ? copies : nothing,
  ];
  return html`<section>
    <h3><span lang="ar">${text}</span><bdi>${hint}</bdi></h3>
    ${Array.from({ length: rows }, (_, row) => ruledRow(written[row]))}
  </section>`;
}

function ruledRow(writing: unknown): TemplateResult {
  const { width, above, below } = ROW;
  return html`<svg class="row" viewBox="0 ${-above} ${width} ${above + below}" aria-hidden="true">
    <path class="rule" d="M0 ${-ALEF}H${width}M0 ${ALEF * 0.6}H${width}" />
    <path class="baseline" d="M0 0H${width}" />${writing}
  </svg>`;
}

function strokesOf({ strokes }: Reference): unknown {
  return strokes.map(({ role, points }) => svg`<path class=${role} d=${linePath(points)} />`);
}

function model(reference: Reference): unknown {
  return svg`<g class="model">${strokesOf(reference)}</g>${signposts(reference.strokes, SIGNPOST_PEN)}`;
}

function dotted(reference: Reference): unknown {
  const [x, y] = reference.strokes[0]!.points[0]!;
  return svg`<g class="dotted">${strokesOf(reference)}</g><circle class="start" cx=${x} cy=${y} r="5" />`;
}
