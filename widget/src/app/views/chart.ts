import { html, type TemplateResult } from "lit";
import { RotateCcw } from "lucide-static";
import { DIGITS, LETTERS, reportOf } from "../../../../sdk/src/core";
import { icon } from "../../common/controls";
import { reportText } from "../../languages";
import { MASTERY_ICONS } from "../../report/mastery";
import type { AppState } from "../state";

const SIGNS = { ...MASTERY_ICONS, missed: RotateCcw, untried: "" };
type Standing = keyof typeof SIGNS;

/** Every letter and digit as the report has it, and whatever a miss has sent to the review. */
export function chart({ language, text, store, profile }: AppState): TemplateResult {
  const labels = { ...reportText(language).masteries, missed: text.grownUps.missed };
  const { letters, weak } = reportOf(store.history(profile.id));
  const missed = Object.keys(profile.cards).filter((glyph) => profile.cards[glyph]!.box === 0);
  const standingOf = (glyph: string): Standing => {
    if (weak.includes(glyph) || letters[glyph] === "needs-help") return "needs-help";
    return missed.includes(glyph) ? "missed" : (letters[glyph] ?? "untried");
  };
  const glyphs = new Set([...LETTERS, ...DIGITS, ...Object.keys(letters), ...weak, ...missed]);
  const cells = [...glyphs].map((glyph) => {
    const standing = standingOf(glyph);
    return html`<li class="standing-${standing}">
      <span lang="ar">${glyph}</span>${icon(SIGNS[standing])}<span class="unseen">${labels[standing]}</span>
    </li>`;
  });
  const legend = (Object.keys(SIGNS) as Standing[]).map(
    (standing) =>
      html`<li><span class="standing-${standing}">${icon(SIGNS[standing])}</span>${labels[standing]}</li>`,
  );
  return html`<ul class="chart" dir="rtl">${cells}</ul><ul class="legend" aria-hidden="true">${legend}</ul>`;
}
