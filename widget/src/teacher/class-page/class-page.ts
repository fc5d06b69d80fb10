import { html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { ArrowLeft, Download, Info, Pencil, Play } from "lucide-static";
import type { Exercise } from "../../../../sdk/src/core";
import { InputError } from "../../../../sdk/src/core";
import { icon } from "../../common/controls";
import { action } from "../controls";
import { draftOf } from "../editor/draft";
import { failureOf, Panel } from "../panel";
import { call, currentSession, request, ServerError } from "../server";
import { text } from "../text";
import { toolEditor } from "../tool-editor";
import "./heat-map";
import { nameOf, type Report } from "../report";
import { inkView } from "./ink-view";
import { confusionCards, figures } from "./overview";
import { failedPassbacks } from "./passback";
import { practice } from "./practice";
import { Review, type View } from "./review";

const words = text.class;
/** Seconds between refreshes: usually, and while a grade is on its way. */
const [CALM, WATCHFUL] = [15, 2];
const ROSTER_SECONDS = 300;

/** `<mashq-class-page>`: what a teacher sees on opening an activity. It keeps itself up to date. */
@customElement("mashq-class-page")
export class ClassPage extends Panel {
  /** Whom the LMS asked for. `pupil` is null for someone who has never launched. */
  @property({ attribute: false }) asked?: { pupil: number | null };
  @state() private review?: Review;
  @state() private view: View = {};
  @state() private rosterFailure: string | null = null;
  private editedVersion: number | null = null;
  private refreshes = 0;
  private timer?: ReturnType<typeof setTimeout>;

  override connectedCallback(): void {
    super.connectedCallback();
    this.open();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.timer);
  }

  private async open(): Promise<void> {
    await this.attempt(this.refresh);
    if (!this.review) return;
    const { exercise, rosterAt, pupils } = this.review.report;
    this.view = exercise ? { pupil: this.asked?.pupil ?? undefined } : { editing: true };
    const isStale = Date.now() / 1000 - (rosterAt ?? 0) > ROSTER_SECONDS;
    if (isStale || pupils.some((pupil) => !pupil.listed)) await this.refreshRoster();
  }

  private readonly refresh = async (): Promise<void> => {
    const turn = ++this.refreshes;
    this.refreshIn(CALM);
    const report = await call<Report>("GET", "class");
    if (turn !== this.refreshes) return;
    this.review = new Review(report, this.show, this.refresh);
    const isSending = report.pupils.some(
      ({ passback }) => passback?.state === "waiting" && !passback.reason,
    );
    if (isSending) this.refreshIn(WATCHFUL);
  };

  private refreshIn(seconds: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.keepUp(), seconds * 1000);
  }

  private async keepUp(): Promise<void> {
    if (!this.review) return this.open();
    if (document.hidden || this.view.editing) return this.refreshIn(WATCHFUL);
    this.failure = await failureOf(this.refresh);
  }

  private async refreshRoster(): Promise<void> {
    this.rosterFailure = await failureOf(() => call("POST", "roster").then(this.refresh));
  }

  private readonly show = async (view: View): Promise<void> => {
    const heading = this.heading;
    this.view = view;
    this.asked = undefined;
    if (view.editing) this.editedVersion = this.review!.report.version;
    await this.updateComplete;
    if (this.heading !== heading) this.querySelector<HTMLElement>("header h1")?.focus();
  };

  private readonly save = async (exercise: Exercise): Promise<void> => {
    try {
      await call("PUT", "exercise", { version: this.editedVersion, exercise });
    } catch (error) {
      if (!(error instanceof ServerError && error.status === 409)) throw error;
      await this.refresh();
      this.editedVersion = this.review!.report.version;
      throw new InputError(text.editor.overwrite);
    }
    await this.refresh();
    await this.show({});
  };

  private readonly resend = (path: string): Promise<void> =>
    this.attempt(async () => {
      await call("POST", path);
      await this.refresh();
    });

  private exportCsv(): Promise<void> {
    return this.attempt(async () => {
      const href = URL.createObjectURL(await (await request("GET", "class.csv")).blob());
      const download = `${this.exerciseTitle}.csv`;
      Object.assign(document.createElement("a"), { href, download }).click();
      URL.revokeObjectURL(href);
    });
  }

  private get exerciseTitle(): string {
    const { title, exercise } = this.review!.report;
    return title || exercise?.title || words.untitled;
  }

  /** Undefined on the whole class's view. */
  private get heading(): string | undefined {
    const { pupil, column, flagged, practice: confusions, editing } = this.view;
    if (editing) return text.editor.heading;
    if (confusions) return text.confusions.practice;
    if (!pupil) return column !== undefined || flagged ? text.ink.heading : undefined;
    const found = this.review!.pupil(pupil);
    return found && nameOf(found);
  }

  override render(): unknown {
    const { review, view } = this;
    if (!review) {
      return html`<h1 class="empty">${this.failure ?? text.loading}</h1>
        ${this.failure ? action({ label: words.retry, press: () => this.open() }) : nothing}`;
    }
    const { exercise, course } = review.report;
    if (view.editing) {
      return toolEditor({
        purpose: "edit",
        draft: exercise ? draftOf(exercise) : undefined,
        save: this.save,
        cancel: exercise ? () => this.show({}) : undefined,
        nameInLms: review.report.title,
      });
    }
    const { heading } = this;
    return html`<div class="page">
      <header>
        ${heading ? action({ label: words.back, icon: ArrowLeft, look: "bare", press: () => this.show({}) }) : nothing}
        <div>
          <h1 tabindex="-1"><bdi>${heading ?? this.exerciseTitle}</bdi></h1>
          <p class="hint"><bdi>${heading ? this.exerciseTitle : course}</bdi></p>
        </div>
        ${heading ? nothing : this.renderActions()}
      </header>
      ${this.renderFailure()}
      ${!heading ? this.renderClass(review) : view.practice ? practice(review, view.practice) : inkView(review, view)}
    </div>`;
  }

  private renderActions(): unknown {
    const tryIt = () => window.open(`/pupil#${currentSession()}`, "_blank", "noopener");
    return [
      action({ label: words.tryIt, icon: Play, press: tryIt }),
      action({ label: words.exportCsv, icon: Download, press: () => this.exportCsv() }),
      action({
        label: words.edit,
        icon: Pencil,
        look: "primary",
        press: () => this.show({ editing: true }),
      }),
    ];
  }

  private renderClass(review: Review): unknown {
    const retry = action({ label: words.retry, look: "plain", press: () => this.refreshRoster() });
    return html`
      ${this.asked ? html`<p class="notice unsure">${icon(Info)}${words.unknownPupil}</p>` : nothing}
      ${figures(review)}
      ${failedPassbacks(review.report.pupils, this.resend)}
      ${confusionCards(review)}
      <mashq-heat-map .review=${review}></mashq-heat-map>
      ${
        this.rosterFailure
          ? html`<p class="notice">
              ${icon(Info)}
              <span><bdi>${this.rosterFailure}</bdi> ${review.report.rosterAt ? nothing : words.noRoster} ${retry}</span>
            </p>`
          : nothing
      }
    `;
  }
}
