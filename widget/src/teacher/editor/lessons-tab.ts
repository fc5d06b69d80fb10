import { html, nothing, type TemplateResult } from "lit";
import { LESSONS, type Lesson } from "../../../../sdk/src/curriculum";
import { titleOfLesson } from "../../common/lesson-title";
import { script } from "../controls";
import { language, text } from "../text";
import type { Editing } from "./draft";

export interface Offer {
  title: string;
  items: string[];
}

function offerOf(lesson: Lesson): Offer {
  return { title: titleOfLesson(language, lesson), items: lesson.items };
}

/** The title of the lesson that has exactly these items. */
export function lessonTitle(items: string[], forClass: Offer | null): string | undefined {
  const offers = [...LESSONS.map(offerOf), forClass];
  return offers.find((offer) => offer?.items.join() === items.join())?.title;
}

export function lessonsTab(editing: Editing, forClass: Offer | null): TemplateResult {
  const card = ({ title, items }: Offer) =>
    html`<button
      type="button"
      class="lesson"
      aria-pressed=${editing.has(items)}
      @click=${() => editing.toggle(items)}
    >
      ${script(items.join(" "))}<span>${title}</span>
    </button>`;
  const shelf = (heading: string, offers: Offer[]) =>
    html`<h2>${heading}</h2><div class="shelf">${offers.map(card)}</div>`;
  return html`
    ${forClass ? shelf(text.lessons.forClass, [forClass]) : nothing}
    ${Object.entries(text.lessons.groups).map(([group, heading]) =>
      shelf(heading, LESSONS.filter((lesson) => lesson.group === group).map(offerOf)),
    )}
  `;
}
