/** What the teacher has said about the rows and columns of a pasted list. */
import type { ListChoices, ListTable } from "../../../../sdk/src/item-list";

export function guessesAccepted({ rows, columns }: ListTable): ListChoices {
  return {
    rows: Object.fromEntries(rows.flatMap((row, at) => (row.doubtful ? [[at, row.isUsed]] : []))),
    columns: Object.fromEntries(
      columns.flatMap((column, at) => (column.doubtful ? [[at, column.use]] : [])),
    ),
  };
}

/** Choices outlast the mending of a line, and do not pass to another list. */
export function choicesCarried(choices: ListChoices, from: ListTable, to: ListTable): ListChoices {
  const keyOf = (cells: string[]) => cells.join("\t").trimEnd();
  const places = new Map(from.rows.map(({ cells }, at) => [keyOf(cells), at]));
  const before = to.rows.map(({ cells }) => places.get(keyOf(cells)));
  const unchanged = before.filter((at) => at !== undefined).length;
  const isSameTable = unchanged * 2 >= to.rows.length && from.columns.length === to.columns.length;
  const rows = before.flatMap((was, at) => {
    const isUsed = was === undefined ? undefined : choices.rows?.[was];
    return isUsed === undefined ? [] : [[at, isUsed]];
  });
  return { rows: Object.fromEntries(rows), columns: isSameTable ? choices.columns : {} };
}
