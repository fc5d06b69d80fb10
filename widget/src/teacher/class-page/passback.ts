import { html, nothing, type TemplateResult } from "lit";
import { CircleCheck, CircleMinus, Clock, RefreshCw, TriangleAlert } from "lucide-static";
import { percentOf } from "../../../../sdk/src/core";
import { icon } from "../../common/controls";
import { action } from "../controls";
import { percent, say, text } from "../text";
import { hasFailedPassback, nameOf, type Pupil } from "./report";
import { outOf, type Row } from "./review";

const ICONS = { sent: CircleCheck, waiting: Clock, refused: TriangleAlert, ungraded: CircleMinus };
const words = text.passback;

/**
 * Whether the grade has reached the LMS, and as what: its column may have other points than the
 * exercise. `isBrief` leaves the words to a tooltip, unless the two differ.
 */
export function passbackState(pupil: Row, points: number, isBrief = false): unknown {
  const { passback, override, score, figures } = pupil;
  if (!passback) return nothing;
  const { state } = passback;
  const { held } = figures;
  const grade = held
    ? outOf(held.points, held.maximum)
    : percent(percentOf(override ?? score ?? 0));
  const label = state === "sent" ? say(words.held, { grade }) : words.states[state];
  const differs = state === "sent" && held && grade !== outOf(figures.points ?? 0, points);
  return html`<span class="passback ${state}" title=${label}>
    ${icon(ICONS[state])}<span class=${isBrief && !differs ? "unseen" : ""}>${label}</span>
  </span>`;
}

export function failureReason({ passback, figures: { held } }: Row): TemplateResult {
  const { explanation, detail, asks } = passback!;
  return html`${explanation}
    ${asks && held ? `${say(words.held, { grade: outOf(held.points, held.maximum) })}.` : nothing}
    ${detail ? html`<details><summary>${words.detail}</summary><bdi dir="ltr">${detail}</bdi></details>` : nothing}`;
}

export function resendLabel({ passback }: Pupil): string {
  return passback!.asks ? words.replace : words.resend;
}

/** `resend` takes a request's path. */
export function failedPassbacks(pupils: Row[], resend: (path: string) => void): unknown {
  const failed = pupils.filter(hasFailedPassback);
  if (failed.length === 0) return nothing;
  return html`<section class="card refusals" aria-labelledby="refusals">
    <div class="bar">
      <h2 id="refusals">${icon(TriangleAlert)}${words.heading}</h2>
      ${failed.length > 1 ? action({ label: words.resendAll, icon: RefreshCw, press: () => resend("resend") }) : nothing}
    </div>
    <ul>
      ${failed.map(
        (pupil) => html`<li>
          <b><bdi>${nameOf(pupil)}</bdi></b>
          <div>${failureReason(pupil)}</div>
          ${action({ label: resendLabel(pupil), look: "plain", press: () => resend(`pupils/${pupil.id}/resend`) })}
        </li>`,
      )}
    </ul>
  </section>`;
}
