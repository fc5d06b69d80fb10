import { html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { RefreshCw } from "lucide-static";
import { InputError } from "../../../../sdk/src/core";
import { action } from "../controls";
import { Panel } from "../panel";
import { gradeOf, hasFailedPassback, type Pupil } from "../report";
import { call } from "../server";
import { say, text } from "../text";
import { failureReason, passbackState } from "./passback";
import type { Review } from "./review";

const words = text.override;
const MAX_COMMENT = 1000;

/** `<mashq-grade-form>`: a pupil's grade, where it has got to, and the teacher's override. */
@customElement("mashq-grade-form")
export class GradeForm extends Panel {
  @property({ attribute: false }) review!: Review;
  @property({ attribute: false }) pupil!: Pupil;
  @state() private saved = false;
  private pointsTyped = false;

  private get form(): HTMLFormElement {
    return this.querySelector("form")!;
  }

  private save(keepsEarned: boolean): Promise<void> {
    const { pupil, review, form } = this;
    const points: HTMLInputElement = form.points;
    const comment: string = form.comment.value;
    // A comment alone must not freeze the grade at what has been earned so far.
    const typedScore = points.value === "" ? null : points.valueAsNumber / review.points;
    const given = this.pointsTyped ? typedScore : pupil.override;
    const score = keepsEarned ? null : given;
    this.saved = false;
    return this.attempt(async () => {
      if (comment && !keepsEarned && (score ?? pupil.score) === null)
        throw new InputError(words.noGrade);
      await call("PUT", `pupils/${pupil.id}/override`, { score, comment });
      await review.refresh();
      form.reset();
      this.pointsTyped = false;
      this.saved = true;
    });
  }

  private resend(): Promise<void> {
    return this.attempt(async () => {
      await call("POST", `pupils/${this.pupil.id}/resend`);
      await this.review.refresh();
    });
  }

  override render(): unknown {
    const { pupil, review, busy } = this;
    const grade = gradeOf(pupil);
    const unmarked = pupil.writtenAt ? text.class.writing : text.class.notStarted;
    const submit = (event: Event) => {
      event.preventDefault();
      this.save(false);
    };
    return html`<form class="card" aria-label=${words.heading} @submit=${submit}>
      <div class="standing">
        <b>${grade === null ? unmarked : review.inPoints(grade)}</b>
        ${passbackState(pupil)}
        ${
          pupil.override === null
            ? nothing
            : html`<span class="hint">${text.class.overridden}</span>
                ${pupil.score === null ? nothing : html`<span class="hint">${say(words.earned, { points: review.inPoints(pupil.score) })}</span>`}
                ${action({ label: words.undo, look: "plain", disabled: busy, press: () => this.save(true) })}`
        }
      </div>
      <label class="field">
        <span>${say(words.points, { points: review.points })}</span>
        <input
          name="points"
          type="number"
          min="0"
          max=${review.points}
          step="any"
          @input=${() => {
            this.pointsTyped = true;
          }}
          value=${grade === null ? "" : Number((grade * review.points).toFixed(2))}
        />
      </label>
      <label class="field comment">
        <span>${words.comment}</span>
        <textarea name="comment" rows="1" dir="auto" maxlength=${MAX_COMMENT} .defaultValue=${pupil.comment}></textarea>
      </label>
      <button class="button primary" aria-disabled=${busy || nothing}>${words.save}</button>
      <span role="status" class="hint">${this.saved ? words.saved : nothing}</span>
      ${
        hasFailedPassback(pupil)
          ? html`<p class="notice bad">
              <span>${failureReason(pupil)}</span>
              ${action({ label: text.passback.resend, icon: RefreshCw, disabled: busy, press: () => this.resend() })}
            </p>`
          : nothing
      }
      ${this.renderFailure()}
    </form>`;
  }
}
