import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { ColumnUse, ListTable } from "../../../../sdk/src/item-list";
import { action, choice } from "../controls";
import { say, text } from "../text";
import type { Editing } from "./draft";

const words = text.list;
/** Beyond these, only the rows that are left out or in doubt are shown. */
const MOST_ROWS = 250;

/** The list as it was read, with the use of each row and column to change. */
export function listTable(editing: Editing): TemplateResult | typeof nothing {
  const { table, notes } = editing.read;
  const { rows: chosenRows = {}, columns: chosenColumns = {} } = editing.draft.choices;
  const hasChoices = Object.keys(chosenColumns).length > 0 || Object.keys(chosenRows).length > 0;
  const isPlain = notes.length === 0 && !(hasChoices && (table.rows.length > 1 || isPruned(table)));
  if (isPlain) return nothing;
  const shown = [...table.columns.keys()].filter((at) =>
    table.rows.some(({ cells }) => /[\p{L}\p{N}]/u.test(cells[at] ?? "")),
  );
  const heading = (at: number, place: number) => {
    const { use, doubtful } = table.columns[at]!;
    const choose = (chosen: ColumnUse) => editing.choose({ columns: { [at]: chosen } });
    return html`<th scope="col" class=${doubtful ? "doubtful" : ""}>
      ${choice(say(words.column, { number: place + 1 }), words.uses, use, choose)}
    </th>`;
  };
  const row = ({ line, cells, isUsed, doubtful }: ListTable["rows"][number], at: number) =>
    at >= MOST_ROWS && isUsed && !doubtful
      ? nothing
      : html`<tr class=${doubtful ? "doubtful" : ""}>
          <td>
            <input
              type="checkbox"
              aria-label=${say(words.useLine, { line })}
              .checked=${live(isUsed)}
              @change=${() => editing.choose({ rows: { [at]: !isUsed } })}
            />
          </td>
          ${shown.map(
            (column) =>
              html`<td class=${isUsed ? table.columns[column]!.use : "unused"}><bdi>${cells[column]}</bdi></td>`,
          )}
        </tr>`;
  return html`
    <p class="notice ${editing.hasDoubts ? "unsure" : ""}">
      <span role="status">${editing.hasDoubts ? words.doubts : words.readAs}</span>
      ${editing.hasDoubts ? action({ label: words.accept, press: () => editing.acceptGuesses() }) : nothing}
    </p>
    <div class="pasted" dir="rtl">
      <table aria-label=${words.table}>
        <thead><tr><th scope="col"><span class="unseen">${words.used}</span></th>${shown.map(heading)}</tr></thead>
        <tbody>${table.rows.map(row)}</tbody>
      </table>
    </div>
  `;
}

function isPruned({ rows, columns }: ListTable): boolean {
  return rows.some(({ isUsed }) => !isUsed) || columns.length > 2;
}
