import { html } from "lit";
import { state } from "lit/decorators.js";
import { action } from "../controls";
import { Panel } from "../panel";
import { call } from "../server";
import { text } from "../text";

/** A view of one reply, which is fetched when the view opens. */
export abstract class Fetched<Reply> extends Panel {
  @state() private reply?: Reply;

  protected abstract get source(): string;
  protected abstract renderReply(reply: Reply): unknown;

  override connectedCallback(): void {
    super.connectedCallback();
    this.load();
  }

  private load(): Promise<void> {
    return this.attempt(async () => {
      this.reply = await call<Reply>("GET", this.source);
    });
  }

  override render(): unknown {
    if (this.reply) return this.renderReply(this.reply);
    if (!this.failure) return html`<p class="empty">${text.loading}</p>`;
    return [this.renderFailure(), action({ label: text.class.retry, press: () => this.load() })];
  }
}
