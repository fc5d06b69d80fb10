import { html, nothing, svg, type TemplateResult } from "lit";
import { Check, Pencil, Star } from "lucide-static";
import type { Point, Stroke } from "../../../../sdk/src/core";
import { distance, pathLength } from "../../../../sdk/src/core";
import type { Cursor, StrokeUpdate, Surface } from "../../../../sdk/src/input/hand";
import { icon } from "../../common/controls";
import type { AirText } from "../../languages";
import type { Gesture } from "./gestures";

/** As shares of the board's shorter side. */
const LINE_TO_DRAW = 0.7;
const STAR_RADIUS = 0.11;
const CHEER_MS = 1500;
const MEANINGS = { writing: Pencil, moving: Star, open: Check };

/** A game that needs no reading: draw a line, fly to the star without drawing, open your hand. */
export class WarmUp {
  private step = 0;
  private lines: Stroke[] = [];
  private current: Stroke = [];
  private star: Point | undefined;
  private wonAt: number | undefined;

  constructor(
    private readonly gestures: Gesture[],
    private readonly surface: () => Surface,
  ) {}

  /** What the learner is asked to do now; nothing once the game is won. */
  get asking(): Cursor["state"] | undefined {
    return this.gestures[this.step]?.state;
  }

  write({ points, done }: StrokeUpdate): void {
    this.current = done ? [] : points;
    if (done) this.lines.push(points);
    const drawn = [...this.lines, this.current].reduce((sum, line) => sum + pathLength(line), 0);
    if (this.asking !== "writing" || drawn < LINE_TO_DRAW * this.side) return;
    // On the far side from the pen, so that reaching it takes a real move.
    const { width, height } = this.surface();
    const away = points.at(-1)![0] < width / 2 ? 1 : -1;
    this.star = [width / 2 + away * this.side * 0.3, height * 0.6];
    this.step++;
  }

  handIn(): void {
    if (this.asking === "open") this.step++;
  }

  /** Returns whether the game and its cheer are over. */
  follow(time: number, cursor: Cursor | null): boolean {
    if (this.star && cursor && cursor.state !== "writing") {
      if (distance(cursor.at, this.star) < STAR_RADIUS * this.side) {
        this.star = undefined;
        this.step++;
      }
    }
    if (this.asking) return false;
    this.wonAt ??= time;
    return time - this.wonAt > CHEER_MS;
  }

  render(text: AirText): TemplateResult {
    const gesture = this.gestures[this.step];
    const line = (points: Stroke) =>
      svg`<path d=${`M${points.map(([x, y]) => `${x} ${y}`).join("L")}h0`} />`;
    const steps = this.gestures.map(
      ({ picture, state }, step) =>
        html`<span class="step ${step < this.step ? "won" : step === this.step ? "now" : ""}"
          >${picture}${icon(step < this.step ? Check : MEANINGS[state])}</span
        >`,
    );
    return html`<div class="warm-up">
      <svg class="playground" aria-hidden="true">
        ${[...this.lines, this.current].filter((points) => points.length > 0).map(line)}
        ${this.star ? this.renderStar(this.star) : nothing}
      </svg>
      <div class="steps" aria-hidden="true">${steps}</div>
      ${gesture ? nothing : html`<div class="cheer">${[Star, Star, Star].map(icon)}</div>`}
      <p class="caption" role="status" dir="auto">${text[gesture?.label ?? "wellDone"]}</p>
    </div>`;
  }

  private renderStar([x, y]: Point): TemplateResult {
    const outline = "0,-10 3,-4 9.5,-3 4.8,1.6 6,8 0,5 -6,8 -4.8,1.6 -9.5,-3 -3,-4";
    const place = `translate(${x} ${y}) scale(${(STAR_RADIUS * this.side) / 10})`;
    return svg`<g transform=${place}><polygon class="star" points=${outline} /></g>`;
  }

  private get side(): number {
    const { width, height } = this.surface();
    return Math.min(width, height);
  }
}
