/** An exercise as ruled sheets. */
import { html, nothing, svg, type TemplateResult } from "lit";
import { ALEF_UNITS, type Exercise, promptOf } from "../../../../sdk/src/core";
import { builtInPictureOf } from "../../../../sdk/src/curriculum";
import { fill, type Language, sharingText } from "../../languages";
import { type QrCode, qrView } from "../qr-code";
import { type Block, LINE_LENGTH, widthOf } from "./blocks";
import { pagesOf } from "./pages";
import type { Writing } from "./writing";

/** A row, with room above the line for a hamza on an alef and below it for a tail's dots. */
const ROW = { width: 1760, above: 138, below: 80 };
const PICTURE = 170;

export function worksheet(exercise: Exercise, language: Language, code: QrCode | null): unknown {
  const text = sharingText(language).worksheet;
  const pages = pagesOf(exercise.items);
  return pages.map(
    (blocks, page) => html`<article class="sheet">
      <header>
        <div>
          <h2><bdi>${exercise.title || language.labels.exercise}</bdi></h2>
          <p class="blanks"><span>${text.name}</span><span>${text.date}</span></p>
        </div>
        ${code ? qrView(code, text.scan) : nothing}
      </header>
      ${blocks.map((block) => section(block, block.entry.drill && text.drills[block.entry.drill]))}
      <footer>
        <span>${fill(language, language.labels.position, { current: page + 1, total: pages.length })}</span>
        ${code ? text.scan : nothing}
      </footer>
    </article>`,
  );
}

function section({ entry, rows, scale }: Block, instruction?: string): TemplateResult {
  const name = builtInPictureOf(entry);
  const hasRoom = widthOf(rows[0]!) * scale + PICTURE < LINE_LENGTH;
  const picture =
    name && hasRoom
      ? svg`<image href=${`pictures/${name}.svg`} y=${10 - ROW.above} width=${PICTURE} height=${PICTURE} />`
      : nothing;
  return html`<section>
    <h3><span lang="ar">${promptOf(entry)}</span><bdi>${entry.hint}</bdi><bdi class="instruction">${instruction}</bdi></h3>
    ${rows.map((row, at) => ruledRow([placed(row, scale), at === 0 ? picture : nothing]))}
  </section>`;
}

function placed(row: Writing[], scale: number): unknown {
  let left = (ROW.width + LINE_LENGTH) / 2;
  return row.map(({ width, drawing }) => {
    left -= width * scale;
    return drawing && svg`<g transform="translate(${left}) scale(${scale})">${drawing}</g>`;
  });
}

function ruledRow(writing: unknown): TemplateResult {
  const { width, above, below } = ROW;
  return html`<svg class="row" viewBox="0 ${-above} ${width} ${above + below}" aria-hidden="true">
    <path class="rule" d="M0 ${-ALEF_UNITS}H${width}M0 ${ALEF_UNITS * 0.6}H${width}" />
    <path class="baseline" d="M0 0H${width}" />${writing}
  </svg>`;
}
