import { html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { RefreshCw } from "lucide-static";
import { InputError } from "../../../../sdk/src/core";
import { action } from "../controls";
import { Panel } from "../panel";
import { call } from "../server";
import { amount, say, text } from "../text";
import { typedNumber } from "../typed-number";
import { failureReason, passbackState, resendLabel } from "./passback";
import { hasFailedPassback } from "./report";
import { outOf, type Review, type Row } from "./review";
import { runState } from "./run-state";

const words = text.override;
const MAX_COMMENT = 1000;

type Override = { score: number | null; comment: string };

/** `<mashq-grade-form>`: a pupil's grade, where it has got to, and the teacher's override. */
@customElement("mashq-grade-form")
export class GradeForm extends Panel {
  @property({ attribute: false }) review!: Review;
  @property({ attribute: false }) pupil!: Row;
  @state() private saved = false;
  private pointsTyped = false;

  private get form(): HTMLFormElement {
    return this.querySelector("form")!;
  }

  /** A comment alone must not freeze the grade at what has been earned so far. */
  private typedOverride(): Override {
    const { pupil, review, form } = this;
    const typed: string = form.points.value.trim();
    const comment: string = form.comment.value;
    const typedScore = typed === "" ? null : typedNumber(typed) / review.points;
    const score = this.pointsTyped ? typedScore : pupil.override;
    if (score !== null && !(score <= 1))
      throw new InputError(say(words.notPoints, { points: review.points }));
    if (comment && (score ?? pupil.score) === null) throw new InputError(words.noGrade);
    return { score, comment };
  }

  private save(override: () => Override): Promise<void> {
    const { pupil, review, form } = this;
    this.saved = false;
    return this.attempt(async () => {
      await call("PUT", `pupils/${pupil.id}/override`, override());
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
    const { points, earned } = pupil.figures;
    // The comment was about the grade that goes.
    const withdraw = () => this.save(() => ({ score: null, comment: "" }));
    const submit = (event: Event) => {
      event.preventDefault();
      this.save(() => this.typedOverride());
    };
    return html`<form class="card" aria-label=${words.heading} @submit=${submit}>
      <div class="standing">
        ${points === null ? nothing : html`<b>${outOf(points, review.points)}</b>`}
        ${passbackState(pupil, review.points)} ${runState(pupil)}
        ${
          pupil.override === null
            ? nothing
            : html`<span class="hint">${text.class.overridden}</span>
                ${earned === null ? nothing : html`<span class="hint">${say(words.earned, { points: outOf(earned, review.points) })}</span>`}
                ${action({ label: earned === null ? words.withdraw : words.undo, look: "plain", disabled: busy, press: withdraw })}`
        }
      </div>
      <label class="field">
        <span>${say(words.points, { points: review.points })}</span>
        <input
          name="points"
          type="text"
          inputmode="decimal"
          @input=${() => {
            this.pointsTyped = true;
          }}
          value=${points === null ? "" : amount(points)}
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
          ? html`<div class="notice bad">
              <div>${failureReason(pupil)}</div>
              ${action({ label: resendLabel(pupil), icon: RefreshCw, disabled: busy, press: () => this.resend() })}
            </div>`
          : nothing
      }
      ${this.renderFailure()}
    </form>`;
  }
}
