import { html, nothing, type TemplateResult } from "lit";
import { CircleCheck, CircleMinus, Clock, RefreshCw, TriangleAlert } from "lucide-static";
import { icon } from "../../common/controls";
import { action } from "../controls";
import { hasFailedPassback, nameOf, type Pupil } from "../report";
import { text } from "../text";

const ICONS = { sent: CircleCheck, waiting: Clock, refused: TriangleAlert, ungraded: CircleMinus };
const words = text.passback;

/** Whether the grade has reached the LMS. `isBrief` leaves the words to a tooltip. */
export function passbackState({ passback }: Pupil, isBrief = false): unknown {
  if (!passback) return nothing;
  const label = words.states[passback.state];
  return html`<span class="passback ${passback.state}" title=${label}>
    ${icon(ICONS[passback.state])}<span class=${isBrief ? "unseen" : ""}>${label}</span>
  </span>`;
}

export function failureReason({ passback }: Pupil): TemplateResult {
  return html`<bdi>${passback!.reason}</bdi> ${passback!.state === "waiting" ? words.retrying : nothing}`;
}

/** `resend` takes a request's path. */
export function failedPassbacks(pupils: Pupil[], resend: (path: string) => void): unknown {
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
          <span>${failureReason(pupil)}</span>
          ${action({ label: words.resend, look: "plain", press: () => resend(`pupils/${pupil.id}/resend`) })}
        </li>`,
      )}
    </ul>
  </section>`;
}
