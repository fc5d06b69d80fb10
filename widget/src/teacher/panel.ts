import { html, LitElement, nothing } from "lit";
import { state } from "lit/decorators.js";
import { TriangleAlert } from "lucide-static";
import { InputError } from "../../../sdk/src/core";
import { icon } from "../common/controls";

/** Does the work, and gives the message to show if it failed. */
export async function failureOf(work: () => Promise<unknown>): Promise<string | null> {
  try {
    await work();
    return null;
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

/** A part of the teacher's page: styled by the page's sheets, and showing what went wrong. */
export class Panel extends LitElement {
  @state() protected busy = false;
  @state() protected failure: string | null = null;

  /** Settles once what is under way has ended. */
  protected idle: Promise<unknown> = Promise.resolve();

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  /** Does one thing at a time. */
  protected async attempt(work: () => Promise<unknown>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.failure = null;
    this.idle = failureOf(work)
      .then((failure) => {
        this.failure = failure;
      })
      .finally(() => {
        this.busy = false;
      });
    await this.idle;
  }

  protected renderFailure(): unknown {
    if (!this.failure) return nothing;
    return html`<p class="notice bad" role="alert">
      ${icon(TriangleAlert)}<span dir="auto">${this.failure}</span>
    </p>`;
  }
}
