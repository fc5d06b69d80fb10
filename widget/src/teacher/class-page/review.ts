import {
  type ClassFigures,
  checkExercise,
  classFigures,
  type PupilFigures,
} from "../../../../sdk/src/core";
import { amount, say, text } from "../text";
import type { View } from "./navigation";
import type { ClassReport, Pupil } from "./report";

export type Row = Pupil & { figures: PupilFigures };

/** One report with its figures, and what the parts of the class page can do about it. */
export class Review {
  readonly figures: ClassFigures;
  readonly pupils: Row[];
  readonly points: number;

  /** `group` is the id of the one that the report is limited to, or empty. */
  constructor(
    readonly report: ClassReport,
    readonly group: string,
    readonly show: (view: View) => void,
    readonly refresh: () => Promise<void>,
  ) {
    const exercise = report.exercise ?? checkExercise({ items: ["ا"] });
    this.figures = classFigures(exercise, report.pupils);
    this.pupils = report.pupils.map((pupil, at) => ({
      ...pupil,
      figures: this.figures.pupils[at]!,
    }));
    this.points = exercise.points;
  }

  pupil(id: number): Row | undefined {
    return this.pupils.find((pupil) => pupil.id === id);
  }

  /** A request's path, limited to the group. */
  path(name: string, terms: Terms = {}): string {
    return withQuery(name, { ...terms, group: this.group });
  }
}

type Terms = Record<string, string | number | boolean | undefined>;

/** Empty terms are left out. */
export function withQuery(path: string, terms: Terms): string {
  const given = Object.entries(terms).flatMap(([name, term]) => (term ? [[name, `${term}`]] : []));
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}

export function outOf(count: number, total: number): string {
  return say(text.class.outOf, { count: amount(count), total: amount(total) });
}
