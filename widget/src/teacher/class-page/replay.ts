import { css, html, LitElement, nothing, svg } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { Play } from "lucide-static";
import type { Ink, Issue, Stroke } from "../../../../sdk/src/core";
import { boxOf, centreOf, parseItem, referenceFor } from "../../../../sdk/src/core";
import { icon } from "../../common/controls";
import { theme } from "../../common/theme";
import { inkPath } from "../../element/board/ink-path";
import { marksFor } from "../../element/board/marks";
import { boardStyles } from "../../element/board/styles";
import { amount, say, text } from "../text";
import { timesOf, writtenBy } from "./timeline";

const [WIDTH, HEIGHT, PEN] = [400, 300, 10];
/** The share of the view that the ink may fill, and the most of the board that it is enlarged by. */
const FILL = 0.7;
const MOST_ZOOM = 1.8;
/** The other corrections draw the model letter over the ink, which a teacher needs to see. */
const MARKED_ISSUES = /^(dots|spelling|direction|order)/;

/** `<mashq-replay>`: one attempt's ink with its correction, written again when pressed. */
@customElement("mashq-replay")
export class Replay extends LitElement {
  static override styles = [
    theme,
    boardStyles,
    css`
      :host { height: auto; min-height: 0; aspect-ratio: ${WIDTH} / ${HEIGHT}; }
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
    const { strokes, baseline, issue } = fitted(this.ink, this.issue);
    const marks = () => {
      const reference = referenceFor(parseItem(this.expected));
      return marksFor(issue!, { strokes, reference, pen: PEN, numeral: amount });
    };
    return html`<button
      type="button"
      class="frame"
      aria-label=${say(text.ink.replay, { item: this.expected })}
      aria-busy=${this.partial !== null}
      @click=${() => this.play(strokes)}
    >
      <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" aria-hidden="true">
        ${baseline === null ? nothing : svg`<path class="baseline" d="M0 ${baseline}H${WIDTH}" />`}
        ${(this.partial ?? strokes).map((stroke) => svg`<path class="blue" d=${inkPath(stroke, PEN)} />`)}
        ${issue && MARKED_ISSUES.test(issue.code) && !this.partial ? svg`<g class="marks">${marks()}</g>` : nothing}
      </svg>
      ${icon(Play)}
    </button>`;
  }
}

/** Ink of any scale in the middle of the view, with the ruled line and the issue moved to match. */
function fitted({ strokes, board }: Ink, issue?: Issue) {
  const box = boxOf(strokes);
  const largest = board ? (HEIGHT / board.height) * MOST_ZOOM : Number.POSITIVE_INFINITY;
  const fitting = Math.min(largest, (WIDTH * FILL) / box.width, (HEIGHT * FILL) / box.height);
  const scale = Number.isFinite(fitting) ? fitting : 1;
  const [middleX, middleY] = centreOf(box);
  const across = (x: number) => WIDTH / 2 + (x - middleX) * scale;
  const down = (y: number) => HEIGHT / 2 + (y - middleY) * scale;
  return {
    strokes: strokes.map((stroke): Stroke => stroke.map(([x, y, t]) => [across(x), down(y), t])),
    baseline: board ? down(board.baseline) : null,
    issue:
      issue?.code === "spelling"
        ? { ...issue, span: issue.span.map(across) as [number, number] }
        : issue,
  };
}
