import { html, nothing, svg, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Ink, Item, Tally } from "../../../../sdk/src/core";
import { boxOf, centreOf, parsePhrase, partsOf, referenceFor } from "../../../../sdk/src/core";
import type { Language } from "../../languages";
import { inkPath } from "../board/ink-path";
import type { Lesson } from "../lesson";
import { starsOfTally } from "../run";
import { stars } from "./stars";

/** In taught units: the height of a line, which makes a phrase's ink as large as its print. */
const LINE_HEIGHT = { phrase: 270, row: 190 };
const MARGIN = 8;
const PEN = 11;
/** The share of a line that is above its rule, as the styles draw it. */
const ABOVE_RULE = 0.65;

/** A phrase or a row on ruled lines, where what is finished stays in the learner's own ink. */
export function series(lesson: Lesson, index: number, language: Language): TemplateResult {
  const { exercise, progress, turn } = lesson.run;
  const entry = exercise.items[index]!;
  const { kind, parts: tallies } = progress.items[index]!;
  const gaps = kind === "phrase" ? parsePhrase(entry.text).gaps : [];
  const parts = partsOf(entry).map((item, part) => {
    const tally = tallies[part]!;
    const isCurrent = turn?.part === part;
    const isShown =
      !turn ||
      tally.status !== "open" ||
      (kind === "phrase" && lesson.prompter[isCurrent ? "showsExpected" : "showsRest"]);
    const ink = tally.status === "right" ? lesson.keepsakes.at({ item: index, part }) : undefined;
    const [before, after] = punctuationOf(gaps, part);
    return html`<span class="place">${before}<span class="part ${tally.status} ${isCurrent ? "current" : ""}"
      >${ink ? guard([ink], () => ownInk(ink, item, LINE_HEIGHT[kind === "row" ? kind : "phrase"])) : printed(item, isShown)}</span
      >${after}${kind === "row" ? starsUnder(tally, lesson, index, language) : nothing}</span>`;
  });
  return html`<div class="series ${kind}" part="series" lang="ar" dir="rtl"
    tabindex=${turn && kind === "phrase" ? 0 : nothing}
    .style=${`--letters:${entry.text.replace(/\p{M}/gu, "").length};--parts:${parts.length}`}>${parts}</div>`;
}

/** Scrolls a long phrase to the word that is due. `scrollIntoView` would move the host page too. */
export function keepPlaceInView(root: ParentNode): void {
  const word = root.querySelector(".series .current");
  const lines = word?.closest(".series");
  if (!word || !lines) return;
  const [inner, outer] = [word.getBoundingClientRect(), lines.getBoundingClientRect()];
  // Most of the room goes to the finished words, which are to its right and above it.
  lines.scrollBy(inner.left - outer.left - outer.width / 5, inner.bottom - outer.bottom);
}

/** Marks stay with the word that they touch, so that no line begins with a comma. */
function punctuationOf(gaps: string[], place: number): [before: string, after: string] {
  if (gaps.length === 0) return ["", ""];
  const opening = (at: number) => (at < gaps.length - 1 && / ([«(]+)$/u.exec(gaps[at]!)?.[1]) || "";
  const next = gaps[place + 1]!;
  return [
    place === 0 ? gaps[0]! : opening(place),
    next.slice(0, next.length - opening(place + 1).length).trimEnd(),
  ];
}

function printed({ display }: Item, isShown: boolean): TemplateResult {
  return isShown ? html`<bdi>${display}</bdi>` : html`<span class="gap"></span>`;
}

function starsUnder(tally: Tally, lesson: Lesson, index: number, language: Language): unknown {
  const { exercise } = lesson.run;
  const count = tally.status === "right" && starsOfTally(exercise, exercise.items[index]!, tally);
  return count ? stars(count, language) : nothing;
}

/** However large it was written, and wherever, it gets the size and seat of the taught strokes. */
function ownInk({ strokes }: Ink, item: Item, height: number): TemplateResult {
  const harakat = strokes.length > referenceFor(item).strokes.length;
  const taught = boxOf(referenceFor(item, { harakat }).strokes.map(({ points }) => points));
  const box = boxOf(strokes);
  const scale = Math.max(taught.width + taught.height, PEN) / (box.width + box.height || 1);
  const [, middle] = centreOf(box);
  const [, seat] = centreOf(taught);
  const width = box.width * scale + 2 * MARGIN;
  const paths = strokes.map((stroke) =>
    inkPath(
      stroke.map(([x, y]) => [MARGIN + (x - box.left) * scale, seat + (y - middle) * scale]),
      PEN,
    ),
  );
  return html`<svg class="own" viewBox="0 ${-height * ABOVE_RULE} ${width} ${height}" role="img"
    aria-label=${item.display} .style=${`--aspect:${width / height}`}
    >${paths.map((path) => svg`<path d=${path} />`)}</svg>`;
}
