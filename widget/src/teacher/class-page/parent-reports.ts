import { html } from "lit";
import { customElement, property } from "lit/decorators.js";
import "../../report/reports";
import { text } from "../text";
import { Fetched } from "./fetched";
import { byName, type CourseReport, nameOf } from "./report";

/** `<mashq-parent-reports>`: the reports that `path` gives, ready to print. */
@customElement("mashq-parent-reports")
export class ParentReports extends Fetched<CourseReport> {
  @property() path = "";

  protected get source(): string {
    return this.path;
  }

  protected renderReply({ course, pupils }: CourseReport): unknown {
    if (pupils.length === 0) return html`<p class="empty">${text.class.nobody}</p>`;
    const sheets = pupils
      .toSorted(byName)
      .map((pupil) => ({ name: nameOf(pupil), subtitle: course, report: pupil.report }));
    return html`<mashq-reports .sheets=${sheets}></mashq-reports>`;
  }
}
