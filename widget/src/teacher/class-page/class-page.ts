import { html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { ArrowLeft, Download, FileText, Info, LayoutGrid, Pencil, Play } from "lucide-static";
import { type Exercise, InputError } from "../../../../sdk/src/core";
import { givenAwayBy } from "../../../../sdk/src/sharing";
import { icon } from "../../common/controls";
import { saveFile } from "../../common/save-file";
import { action, script } from "../controls";
import "./course";
import { draftOf } from "../editor/draft";
import type { Editor } from "../editor/editor";
import { failureOf, Panel } from "../panel";
import { call, currentSession, download, RequestFailure } from "../server";
import { text } from "../text";
import { toolEditor } from "../tool-editor";
import { groupFilter, groupName } from "./groups";
import { heatMap, type Listing } from "./heat-map";
import { inkView } from "./ink-view";
import { Navigation, type View } from "./navigation";
import { confusionCards, overview } from "./overview";
import "./parent-reports";
import { failedPassbacks } from "./passback";
import { practice } from "./practice";
import { type ClassReport, nameOf } from "./report";
import { Review, withQuery } from "./review";

const words = text.class;
/** Seconds between refreshes: usually, while ink is in view, and while a grade is on its way. */
const [CALM, WATCHING_INK, WATCHFUL] = [15, 4, 2];
const ROSTER_SECONDS = 300;

/** `<mashq-class-page>`: what a teacher sees on opening an activity. It keeps itself up to date. */
@customElement("mashq-class-page")
export class ClassPage extends Panel {
  /** Whom the LMS asked for. `pupil` is null for someone who has never launched. */
  @property({ attribute: false }) asked?: { pupil: number | null };
  @state() private review?: Review;
  @state() private view: View = {};
  @state() private listing: Listing = { query: "", order: "name", showsAll: false };
  @state() private rosterFailure: string | null = null;
  private group = "";
  private editedVersion: number | null = null;
  private refreshes = 0;
  private timer?: ReturnType<typeof setTimeout>;
  private connection = new AbortController();
  private readonly navigation = new Navigation(
    (view) => this.arrive(view),
    async () => this.querySelector<Editor>("mashq-editor")?.mayClose() ?? true,
  );

  override connectedCallback(): void {
    super.connectedCallback();
    this.connection = new AbortController();
    this.navigation.listen(() => this.view, this.connection.signal);
    this.open();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.connection.abort();
    clearTimeout(this.timer);
  }

  private async open(): Promise<void> {
    await this.attempt(this.refresh);
    if (!this.review) return;
    const { exercise, version, rosterAt, pupils } = this.review.report;
    const first: View = exercise ? { pupil: this.asked?.pupil ?? undefined } : { editing: true };
    this.view = this.navigation.stored ?? first;
    this.editedVersion = version;
    history.replaceState({ ...history.state, view: this.view }, "");
    const isStale = Date.now() / 1000 - (rosterAt ?? 0) > ROSTER_SECONDS;
    if (isStale || pupils.some((pupil) => !pupil.listed)) await this.refreshRoster();
  }

  private readonly refresh = async (): Promise<void> => {
    const turn = ++this.refreshes;
    const { group } = this;
    this.refreshIn(this.showsInk ? WATCHING_INK : CALM);
    const report = await call<ClassReport>("GET", withQuery("class", { group }));
    if (turn !== this.refreshes) return;
    this.review = new Review(report, group, this.show, this.refresh);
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

  private readonly chooseGroup = async (group: string): Promise<void> => {
    this.group = group;
    this.failure = await failureOf(this.refresh);
  };

  /** Narrowing the ink that is in view is no step to go back over. */
  private readonly show = (view: View): void => {
    const isNarrowing = this.showsInk && !view.reports && view.pupil === this.view.pupil;
    if (isNarrowing) this.navigation.replace(view);
    else this.navigation.push(view);
  };

  private async arrive(view: View): Promise<void> {
    const heading = this.heading;
    if (view.editing && !this.view.editing)
      this.editedVersion = this.review?.report.version ?? null;
    this.view = view;
    this.asked = undefined;
    if (this.showsInk) this.refreshIn(WATCHFUL);
    await this.updateComplete;
    if (this.heading !== heading) this.querySelector<HTMLElement>("header h1")?.focus();
  }

  private readonly save = async (exercise: Exercise): Promise<void> => {
    try {
      await call("PUT", "exercise", { version: this.editedVersion, exercise });
    } catch (error) {
      if (!(error instanceof RequestFailure && error.status === 409)) throw error;
      await this.refresh();
      this.editedVersion = this.review!.report.version;
      throw new InputError(text.editor.overwrite);
    }
    await this.refresh();
    this.navigation.back();
  };

  private readonly resend = (path: string): Promise<void> =>
    this.attempt(async () => {
      await call("POST", this.review!.path(path));
      await this.refresh();
    });

  private exportCsv(review: Review): Promise<void> {
    return this.attempt(async () => {
      const content = await download(review.path("class.csv"));
      saveFile(content, `${[this.exerciseTitle, groupName(review)].join(" ").trim()}.csv`);
    });
  }

  private get showsInk(): boolean {
    const { pupil, column, flagged } = this.view;
    return !!pupil || column !== undefined || !!flagged;
  }

  private get exerciseTitle(): string {
    const { title, exercise } = this.review!.report;
    return exercise?.title || title || words.untitled;
  }

  /** Undefined on the whole class's view. */
  private get heading(): string | undefined {
    const { pupil, practice, editing, course, reports } = this.view;
    if (editing) return text.editor.heading;
    if (practice) return text.confusions.practice;
    if (course) return text.course.heading;
    if (reports) return reports === "all" ? text.course.reports : text.course.report;
    if (!pupil) return this.showsInk ? text.ink.heading : undefined;
    const found = this.review?.pupil(pupil);
    return found && nameOf(found);
  }

  private get subtitle(): string {
    const { title, course } = this.review!.report;
    if (this.heading) return this.showsInk ? this.exerciseTitle : course;
    return [course, title === this.exerciseTitle ? "" : title].filter(Boolean).join(" · ");
  }

  override render(): unknown {
    const { review, view, heading, navigation } = this;
    if (!review) {
      return html`<h1 class="empty">${this.failure ?? text.loading}</h1>
        ${this.failure ? action({ label: words.retry, press: () => this.open() }) : nothing}`;
    }
    const { exercise, title } = review.report;
    if (view.editing) {
      return toolEditor({
        purpose: "edit",
        draft: exercise ? draftOf(exercise) : undefined,
        save: this.save,
        cancel: exercise ? () => navigation.back() : undefined,
        nameInLms: title,
      });
    }
    const back = navigation.depth > 1 ? words.backOne : words.back;
    const isOfOne = (heading && view.pupil) || view.practice || typeof view.reports === "number";
    return html`<div class="page">
      <header>
        ${heading ? action({ label: back, icon: ArrowLeft, look: "bare", press: () => navigation.back() }) : nothing}
        <div>
          <h1 tabindex="-1"><bdi>${heading ?? this.exerciseTitle}</bdi></h1>
          <p class="hint"><bdi>${this.subtitle}</bdi></p>
        </div>
        ${isOfOne ? nothing : groupFilter(review, this.chooseGroup)}
        ${this.renderActions(review)}
      </header>
      ${this.renderFailure()}
      ${heading ? this.renderView(review) : this.renderClass(review)}
    </div>`;
  }

  private renderActions(review: Review): unknown {
    const { pupil, course } = this.view;
    const opening = (label: string, picture: string, view: View, look?: "primary") =>
      action({ label, icon: picture, look, press: () => this.show(view) });
    if (course) return opening(text.course.allReports, FileText, { reports: "all" }, "primary");
    if (this.heading)
      return pupil ? opening(text.course.report, FileText, { reports: pupil }) : nothing;
    const tryIt = () => window.open(`/pupil#${currentSession()}`, "_blank", "noopener");
    return [
      opening(text.course.heading, LayoutGrid, { course: true }),
      action({ label: words.tryIt, icon: Play, press: tryIt }),
      action({ label: words.exportCsv, icon: Download, press: () => this.exportCsv(review) }),
      opening(words.edit, Pencil, { editing: true }, "primary"),
    ];
  }

  private renderView(review: Review): unknown {
    const { view } = this;
    if (view.practice) return practice(review, view.practice);
    if (view.course) {
      return keyed(review.group, html`<mashq-course .review=${review}></mashq-course>`);
    }
    if (!view.reports) return inkView(review, view);
    const path = review.path("reports", { pupil: view.reports !== "all" && view.reports });
    return keyed(path, html`<mashq-parent-reports path=${path}></mashq-parent-reports>`);
  }

  private renderClass(review: Review): unknown {
    const retry = action({ label: words.retry, look: "plain", press: () => this.refreshRoster() });
    const { title, exercise } = review.report;
    const told = exercise ? givenAwayBy(title, exercise) : [];
    return html`
      ${this.asked ? html`<p class="notice unsure">${icon(Info)}${words.unknownPupil}</p>` : nothing}
      ${told.length > 0 ? html`<p class="notice unsure">${icon(Info)}<span>${text.editor.nameTells} ${script(told.join("، "))}</span></p>` : nothing}
      ${overview(review)}
      ${failedPassbacks(review.pupils, this.resend)}
      ${confusionCards(review)}
      ${heatMap(review, this.listing, (changes) => {
        this.listing = { ...this.listing, ...changes };
      })}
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
