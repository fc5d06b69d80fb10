import { html, nothing, type PropertyValues } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { Check, CircleHelp, Flag, SkipForward, X } from "lucide-static";
import {
  type ExerciseItem,
  type Help,
  type Ink,
  type Issue,
  type Outcome,
  parseItem,
  percentOf,
} from "../../../../sdk/src/core";
import { icon } from "../../common/controls";
import { action, script } from "../controls";
import { failureOf, Panel } from "../panel";
import { call } from "../server";
import { issueName, moment, percent, say, text } from "../text";
import { askedIn } from "./asked";
import "./replay";
import { nameOf } from "./report";
import type { Review } from "./review";

/** Which attempts to show. `expected` is one or more, with spaces between. */
export interface Search {
  pupil?: number;
  expected?: string;
  wanted?: string;
  written?: string;
  flagged?: true;
  group?: string;
}

interface StoredAttempt {
  id: number;
  pupil: number;
  run: number;
  item: ExerciseItem;
  part: number | null;
  expected: string;
  read: string | null;
  outcome: Outcome;
  /** The outcome on the pupil's device. */
  claimed: Outcome;
  counted: boolean;
  /** A further try at what was already right. */
  neater: boolean;
  neatness: number | null;
  help: Help | null;
  flag: keyof typeof text.ink.flags | null;
  issues: Issue[];
  model: string | null;
  writtenAt: number;
  ink: Ink | null;
}

interface Page {
  attempts: StoredAttempt[];
  more: boolean;
}

const ICONS = { right: Check, wrong: X, unreadable: CircleHelp, skipped: SkipForward };
const words = text.ink;

/** `<mashq-gallery>`: attempts with their ink, newest first. */
@customElement("mashq-gallery")
export class Gallery extends Panel {
  @property({ attribute: false }) review!: Review;
  @property({ hasChanged: (a, b) => JSON.stringify(a) !== JSON.stringify(b), attribute: false })
  search!: Search;
  @state() private attempts: StoredAttempt[] | null = null;
  @state() private more = false;
  private searches = 0;

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("search")) {
      this.searches++;
      this.attempts = null;
      this.busy = false;
      this.loadOlder();
    } else if (changed.has("review") && !this.busy) {
      this.loadNewer();
    }
  }

  /** Null if the search has changed meanwhile. */
  private async page(bounds: { before?: number; after?: number }): Promise<Page | null> {
    const search = this.searches;
    const page = await call<Page>(
      "GET",
      this.review.path("attempts", { ...this.search, ...bounds }),
    );
    return search === this.searches ? page : null;
  }

  private loadOlder(): Promise<void> {
    return this.attempt(async () => {
      const page = await this.page({ before: this.attempts?.at(-1)?.id });
      if (!page) return;
      this.attempts = [...(this.attempts ?? []), ...page.attempts];
      this.more = page.more;
    });
  }

  private async loadNewer(): Promise<void> {
    const shown = this.attempts;
    this.failure = await failureOf(async () => {
      const page = await this.page({ after: shown?.[0]?.id });
      if (!page || this.busy || this.attempts !== shown) return;
      // With more than a page of new ink, what is shown no longer follows on from it.
      this.attempts = page.more ? page.attempts : [...page.attempts, ...(shown ?? [])];
      this.more ||= page.more;
    });
  }

  private dismiss(attempt: StoredAttempt): Promise<void> {
    return this.attempt(async () => {
      await call("DELETE", `attempts/${attempt.id}/flag`);
      attempt.flag = null;
      await this.review.refresh();
    });
  }

  override render(): unknown {
    const { attempts } = this;
    if (!attempts)
      return this.failure ? this.renderFailure() : html`<p class="empty">${text.loading}</p>`;
    if (attempts.length === 0) return html`<p class="empty">${words.none}</p>`;
    return html`
      ${this.renderFailure()}
      <ul>${repeat(
        attempts,
        ({ id }) => id,
        (attempt) => this.renderAttempt(attempt),
      )}</ul>
      ${this.more ? action({ label: words.more, disabled: this.busy, press: () => this.loadOlder() }) : nothing}
    `;
  }

  private renderAttempt(attempt: StoredAttempt): unknown {
    const { ink, issues, outcome, expected, read, model, neatness, help } = attempt;
    const pupil = this.search.pupil ? null : this.review.pupil(attempt.pupil);
    const isMisread = outcome === "wrong" && read && read !== parseItem(expected).text;
    const { shown, within, tags } = askedIn(attempt);
    return html`<li class="attempt">
      ${
        ink?.strokes.length
          ? html`<mashq-replay .ink=${ink} .issue=${issues[0]} expected=${shown}></mashq-replay>`
          : html`<p class="blank">${outcome === "skipped" || ink ? words.issues.empty : words.erased}</p>`
      }
      <p class="asked">
        <span>
          ${script(shown)}
          ${within ? html`<span class="hint">${words.inWord} ${script(within)}</span>` : nothing}
        </span>
        <span class="tag ${outcome}" title=${model ? say(words.model, { model: model.slice(0, 12) }) : nothing}>
          ${icon(ICONS[outcome])}${words.outcomes[outcome]}
        </span>
      </p>
      ${tags.length > 0 ? html`<p class="hint">${tags.join(" · ")}</p>` : nothing}
      ${
        issues.length > 0 && outcome !== "unreadable"
          ? html`<p>
              ${issues.map((issue) => issueName("unjoined" in issue ? "unjoined" : issue.code)).join(" · ")}
              ${isMisread ? html`· ${words.readAs} ${script(read)}` : nothing}
            </p>`
          : nothing
      }
      ${neatness === null ? nothing : html`<p>${say(words.neatness, { share: percent(percentOf(neatness)) })}</p>`}
      ${help ? html`<p><span class="tag">${text.class.help[help]}</span></p>` : nothing}
      ${attempt.counted ? nothing : html`<p class="hint">${attempt.neater ? words.neater : words.uncounted}</p>`}
      ${ink?.input === "air" ? html`<p class="hint">${words.inAir}</p>` : nothing}
      ${pupil ? html`<p>${action({ label: nameOf(pupil), look: "plain", press: () => this.review.show({ pupil: pupil.id }) })}</p>` : nothing}
      <p class="hint">${say(words.run, { number: attempt.run })} · ${moment(attempt.writtenAt)}</p>
      ${
        attempt.flag
          ? html`<p class="notice unsure">
              ${icon(Flag)}
              <span>
                ${say(words.flags[attempt.flag], { outcome: words.outcomes[attempt.claimed] })}
                ${action({ label: words.dismiss, look: "plain", press: () => this.dismiss(attempt) })}
              </span>
            </p>`
          : nothing
      }
    </li>`;
  }
}
