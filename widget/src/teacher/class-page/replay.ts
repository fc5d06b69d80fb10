import { css, html, LitElement } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { Play } from "lucide-static";
import type { Ink, Issue, Stroke } from "../../../../sdk/src/core";
import { parseItem } from "../../../../sdk/src/core";
import { icon } from "../../common/controls";
import { theme } from "../../common/theme";
import { judgedInk } from "../../element/board/judged";
import { boardStyles } from "../../element/board/styles";
import { amount, say, text } from "../text";
import { timesOf, writtenBy } from "./timeline";

/** `<mashq-replay>`: one attempt's ink with its correction, written again when pressed. */
@customElement("mashq-replay")
export class Replay extends LitElement {
  static override styles = [
    theme,
    boardStyles,
    css`
      :host { height: auto; min-height: 0; aspect-ratio: 4 / 3; }
      .frame { width: 100%; height: 100%; border: 0; background: var(--paper); cursor: pointer; --radius: 0; }
      .frame:focus-visible { outline: none; }
      .frame:focus-visible .icon { outline: 3px solid var(--accent); outline-offset: 2px; }
      .icon { position: absolute; inset: auto auto 8px 8px; width: 28px; height: 28px; border-radius: 50%; background: var(--guide); color: var(--accent); }
      .icon svg { padding: 7px; fill: currentColor; }
    `,
  ];

  @property({ attribute: false }) ink!: Ink;
  @property({ attribute: false }) issue?: Issue;
  @property() expected = "";
  /** What has been written so far, while it plays. */
  @state() private partial: Stroke[] | null = null;
  private frame = 0;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    cancelAnimationFrame(this.frame);
    this.partial = null;
  }

  private play(strokes: Stroke[]): void {
    cancelAnimationFrame(this.frame);
    const times = timesOf(strokes);
    const began = performance.now();
    const advance = () => {
      const now = performance.now() - began;
      const isOver = now > (times.at(-1)?.at(-1) ?? 0);
      this.partial = isOver ? null : writtenBy(strokes, times, now);
      if (!isOver) this.frame = requestAnimationFrame(advance);
    };
    advance();
  }

  override render(): unknown {
    const { ink, issue, partial: strokes } = this;
    const item = parseItem(this.expected);
    const { viewBox, drawing } = judgedInk({ item, ink, issue, strokes, numeral: amount });
    return html`<button
      type="button"
      class="frame"
      aria-label=${say(text.ink.replay, { item: this.expected })}
      aria-busy=${this.partial !== null}
      @click=${() => this.play(ink.strokes)}
    >
      <svg viewBox=${viewBox} aria-hidden="true">${drawing}</svg>
      ${icon(Play)}
    </button>`;
  }
}
