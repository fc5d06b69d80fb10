import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { reportOf } from "../../../../sdk/src/core";
import "../../report/reports";
import type { AppState } from "../state";
import { backLink } from "./parts";

export function report(app: AppState): TemplateResult {
  const { profile, language, store } = app;
  const sheets = () => [
    { name: profile.name, subtitle: "", report: reportOf(store.history(profile.id)) },
  ];
  return html`<header class="bar">
      ${backLink(app, { screen: "grown-ups" })}<h1 tabindex="-1">${app.text.grownUps.report}</h1>
    </header>
    <main class="report">
      <mashq-reports lang=${language.code} .sheets=${guard([JSON.stringify(profile)], sheets)}></mashq-reports>
    </main>`;
}
