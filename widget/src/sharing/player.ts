/** A page that is one exercise: a SCORM package's, or a link's. */
import { html, nothing, render } from "lit";
import type { Attempt, Exercise } from "../../../sdk/src/core";
import "../index";
import type { Language } from "../languages";

interface Player {
  exercise?: Exercise;
  history?: Attempt[];
  warning?: string;
}

export function showPlayer(language: Language, { exercise, history, warning }: Player): void {
  document.title = exercise?.title || language.labels.exercise;
  render(
    html`<h1 class="unseen">${document.title}</h1>
      <p class="warning" role="alert">${warning}</p>
      ${exercise ? html`<mashq-exercise lang=${language.code} .exercise=${exercise} .history=${history}></mashq-exercise>` : nothing}`,
    document.querySelector("main")!,
  );
}
