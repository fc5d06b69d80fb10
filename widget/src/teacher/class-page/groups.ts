import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { typed } from "../controls";
import { say, text } from "../text";
import type { ClassReport } from "./report";
import type { Review } from "./review";

const words = text.class;

function labelOf({ id, name }: ClassReport["groups"][number]): string {
  return name || say(words.unnamedGroup, { id });
}

/** Of the group that is chosen, if one is. */
export function groupName({ report, group }: Review): string {
  const chosen = report.groups.find(({ id }) => id === group);
  return chosen ? labelOf(chosen) : "";
}

export function groupFilter({ report, group }: Review, choose: (id: string) => void): unknown {
  if (report.groups.length === 0 && !group) return nothing;
  const option = (id: string, label: string) =>
    html`<option value=${id} .selected=${live(id === group)}>${label}</option>`;
  return html`<select aria-label=${words.group} @change=${(event: Event) => choose(typed(event))}>
    ${option("", words.allGroups)}${report.groups.map((each) => option(each.id, labelOf(each)))}
  </select>`;
}
