import { html, nothing, type TemplateResult } from "lit";
import { ArrowUp, CopyPlus } from "lucide-static";
import {
  DRILLS,
  type Drill,
  EXERCISE_LIMITS,
  type ExerciseItem,
  lettersOf,
  type Mode,
  parseItem,
  ROW_COPIES,
} from "../../../../sdk/src/core";
import { action, choice, script } from "../controls";
import { say, text } from "../text";
import type { Editing } from "./draft";
import { withDrill } from "./drills";

const words = text.drills;
/** The choice that leaves an item without a drill, or without a mode of its own. */
const NONE = "none";
const COUNTS = Array.from({ length: ROW_COPIES.most + 1 }, (_, count) => count).slice(
  ROW_COPIES.least,
);

/** A drill and a mode for each item. `preview` shows the item at a place. */
export function drillsTab(editing: Editing, preview: (place: number) => void): TemplateResult {
  const { entries } = editing;
  if (entries.length === 0) return html`<p class="hint">${text.editor.nothingChosen}</p>`;
  const { modes } = text.settings;
  const modeLabels = { [NONE]: words.asSet, ...modes };

  /** The two choices, for the items from `first` on, `count` of them. */
  const choices = (item: string, first: number, count: number) => {
    const some = entries.slice(first, first + count);
    const shared = (field: "drill" | "mode") =>
      some.every((entry) => entry[field] === some[0]![field]) ? (some[0]![field] ?? NONE) : "";
    const change = (changed: (entry: ExerciseItem) => ExerciseItem) =>
      replace(first, count, ...some.map(changed));
    const suited = DRILLS.filter((drill) => some.some((entry) => withDrill(entry, drill)));
    const drills = Object.fromEntries(
      [NONE, ...suited].map((each) => [each, words.kinds[each as Drill]]),
    );
    const given = <Value>(value: string) => (value === NONE ? undefined : (value as Value));
    const offered = (field: "drill" | "mode", labels: Record<string, string>) =>
      shared(field) ? labels : { "": words.mixed, ...labels };
    return html`
      ${choice(say(words.drillOf, { item }), offered("drill", drills), shared("drill"), (drill) =>
        change((entry) => withDrill(entry, given<Drill>(drill)) ?? entry),
      )}
      ${choice(say(words.modeOf, { item }), offered("mode", modeLabels), shared("mode"), (mode) =>
        change((entry) => ({ ...entry, mode: given<Mode>(mode) })),
      )}`;
  };

  const replace = (first: number, count: number, ...others: ExerciseItem[]) => {
    preview(first);
    return editing.setEntries(entries.toSpliced(first, count, ...others));
  };

  const row = (entry: ExerciseItem, at: number) => {
    const item = entry.text;
    const tool = (label: string, icon: string, press: () => unknown, disabled = false) =>
      action({ label: say(label, { item }), icon, press, disabled, look: "bare" });
    return html`<li>
      <span class="item">${script(item)}</span>
      <span class="tools">
        ${tool(words.earlier, ArrowUp, () => replace(at - 1, 2, entry, entries[at - 1]!), at === 0)}
        ${tool(words.repeat, CopyPlus, () => replace(at, 1, entry, entry))}
      </span>
      <span class="choices">${choices(item, at, 1)}</span>
      ${detailsOf(entry, (changes) => replace(at, 1, { ...entry, ...changes }))}
    </li>`;
  };

  return html`<p class="hint">${words.hint}</p>
    <ul class="drills">
      ${
        entries.length > 1
          ? html`<li class="all"><b class="item">${words.all}</b>
              <span class="choices">${choices(words.all, 0, entries.length)}</span></li>`
          : nothing
      }
      ${entries.slice(0, EXERCISE_LIMITS.items).map(row)}
    </ul>`;
}

function detailsOf(entry: ExerciseItem, set: (changes: Partial<ExerciseItem>) => void): unknown {
  const keys = (
    label: string,
    dir: unknown,
    shown: unknown[],
    chosen: number,
    press: (at: number) => void,
  ) =>
    html`<div class="details" role="group" aria-label=${`${label} ${entry.text}`}>
      <span class="hint">${label}</span>
      <span class="keys" dir=${dir}>${shown.map(
        (each, at) =>
          html`<button type="button" aria-pressed=${at === chosen} @click=${() => press(at)}>${each}</button>`,
      )}</span>
    </div>`;
  if (entry.drill === "row") {
    const counts = COUNTS.map((count) => say("{count}", { count }));
    const chosen = COUNTS.indexOf(entry.count!);
    return keys(words.copies, nothing, counts, chosen, (at) => set({ count: COUNTS[at] }));
  }
  if (entry.drill !== "missing") return nothing;
  const item = parseItem(entry.text);
  const letters = lettersOf(item).map(({ display }) => script(display));
  const direction = item.kind === "number" ? "ltr" : "rtl";
  return keys(words.hole, direction, letters, entry.hole!, (hole) => set({ hole }));
}
