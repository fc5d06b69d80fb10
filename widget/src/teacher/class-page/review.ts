import { type Column, type Confusion, columnsOf, type Pupil, type Report } from "../report";
import { amount, say, text } from "../text";

/** What the class page shows. With nothing set, the whole class. */
export interface View {
  pupil?: number;
  /** The label of a column of the heat map, or empty for them all. */
  column?: string;
  flagged?: true;
  practice?: Confusion[];
  editing?: true;
}

/** One report, and what the parts of the class page can do about it. */
export class Review {
  readonly columns: Column[];
  readonly points: number;

  constructor(
    readonly report: Report,
    readonly show: (view: View) => void,
    readonly refresh: () => Promise<void>,
  ) {
    this.columns = columnsOf(report);
    this.points = report.exercise?.points ?? 1;
  }

  pupil(id: number): Pupil | undefined {
    return this.report.pupils.find((pupil) => pupil.id === id);
  }

  inPoints(score: number): string {
    return say(text.class.outOf, { count: amount(score * this.points), total: this.points });
  }
}
