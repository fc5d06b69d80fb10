import { html, LitElement, nothing, type PropertyValues, type SVGTemplateResult, svg } from "lit";
import { property, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import type { Board, Issue, Item, Stroke, TracingProgress } from "../../../../sdk/src/core";
import { ALEF_HEIGHT, boardOfSize, referenceFor, Tracing, trackOn } from "../../../../sdk/src/core";
import { PointerPen } from "../../../../sdk/src/input/pointer";
import { defineOnce } from "../../common/define";
import { type Language, numeral } from "../../languages";
import { demonstration, signposts, traced, track } from "./guide";
import { eraserReach, inkPath, linePath, penWidth } from "./ink-path";
import { rules } from "./judged";
import { type MarkContext, marksFor } from "./marks";
import { type Colour, inputOf, type Line, touches } from "./sketch";
import { boardStyles } from "./styles";

/** What the board shows beneath the ink. */
export interface Guide {
  item: Item;
  /** A `live` track responds to the pen. */
  track: "none" | "still" | "live";
  signposts: boolean;
  /** A new number plays the demonstration again; null shows none. */
  demonstration: number | null;
}

/** What the board draws on the ink. */
export interface Marks extends Pick<MarkContext, "item" | "ink" | "answer" | "mending"> {
  issue: Issue;
}

export interface BoardScene {
  lines: readonly Line[];
  /** The units of `lines`; null while there are none. */
  board: Board | null;
  guide: Guide | null;
  marks: Marks | null;
  tool: Colour | "eraser";
  locked: boolean;
}

export interface BoardListener {
  strokeBegan(): void;
  /** Whether the stroke, if it ended now, would take the place of the lines. */
  startsAfresh(points: Stroke, board: Board, inAir: boolean): boolean;
  strokeEnded(points: Stroke, board: Board, inAir: boolean): void;
}

/** A share of the full width. */
const THINNEST_PEN = 0.4;
/** In points. */
const LENGTH = 24;
const OVERLAP = 4;

/** The ruled writing surface. Whatever is slotted in lies between the paper and the ink. */
export class MashqBoard extends LitElement {
  static override styles = boardStyles;

  @property({ attribute: false }) scene!: BoardScene;
  @property({ attribute: false }) listener!: BoardListener;
  @property({ attribute: false }) language!: Language;
  /** Whether touch, stylus and mouse write. */
  @property({ attribute: false }) pointer = true;
  @state() private size = boardOfSize(1, 1);
  @state() private current: Stroke = [];

  private readonly sizes = new ResizeObserver(() => this.measure());
  private pen?: PointerPen;
  private inAir = false;
  /** Beginning a stroke can change what is above the board, and move it from under the first points. */
  private opening: { points: number; top: number; shift?: number } = { points: 0, top: 0 };
  private taughtWidth = 0;
  private tracing?: { of: unknown[]; follower: Tracing };

  override connectedCallback(): void {
    super.connectedCallback();
    this.sizes.observe(this);
    this.pen = new PointerPen(this, {
      onStroke: (points, done) => this.pointer && this.write(points, done),
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.sizes.disconnect();
    this.pen?.close();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const item = this.scene.guide?.item;
    if (changed.has("scene")) this.taughtWidth = item ? referenceFor(item).width : 0;
  }

  /** Takes the whole current stroke from any pen, in CSS pixels. */
  write(pixels: Stroke, done: boolean, inAir = false): void {
    if (this.scene.locked) {
      this.current = [];
      return;
    }
    if (this.current.length === 0 && pixels.length > 0) {
      this.inAir = inAir;
      this.opening = { points: pixels.length, top: this.getBoundingClientRect().top };
      this.measure();
      this.listener.strokeBegan();
    } else if (this.opening.shift === undefined) {
      this.opening.shift = inAir ? 0 : this.opening.top - this.getBoundingClientRect().top;
      this.measure();
    }
    const { points: early, shift = 0 } = this.opening;
    const { left, top, scale } = this.view;
    const points: Stroke = pixels.map(([x, y, t], at) => [
      left + x / scale,
      top + (at < early ? y + shift : y) / scale,
      t,
    ]);
    this.current = done ? [] : points;
    if (done) this.listener.strokeEnded(points, this.board, inAir);
  }

  private get board(): Board {
    return this.scene.board ?? this.size;
  }

  /** A long word shrinks to fit, and the pen must thin with it or its loops would close. */
  private get penWidth(): number {
    const { board, taughtWidth } = this;
    const fullWidth = (taughtWidth / 100) * board.height * ALEF_HEIGHT;
    return penWidth(board) * Math.max(THINNEST_PEN, Math.min(1, (board.width * 0.85) / fullWidth));
  }

  /** The part of the board's units that is in sight: all of the board, centred. */
  private get view(): { left: number; top: number; width: number; height: number; scale: number } {
    const { board, size } = this;
    const scale = Math.min(size.width / board.width, size.height / board.height);
    const [width, height] = [size.width / scale, size.height / scale];
    const [left, top] = [(board.width - width) / 2, (board.height - height) / 2];
    return { left, top, width, height, scale };
  }

  private measure(): void {
    const { offsetWidth: width, offsetHeight: height } = this;
    const changed = width !== this.size.width || height !== this.size.height;
    if (changed && width > 0 && height > 0) this.size = boardOfSize(width, height);
  }

  /** How far these lines and the current stroke have followed a live track. */
  private follow(lines: readonly Line[], current: Stroke): TracingProgress | null {
    const { board, inAir } = this;
    const { guide } = this.scene;
    if (guide?.track !== "live" || board.width === 1) return null;
    const input = inputOf([...lines, { inAir }]);
    const of = [guide.item, board, input];
    if (!this.tracing?.of.every((each, at) => each === of[at])) {
      this.tracing = { of, follower: new Tracing(guide.item, board, input) };
    }
    return this.tracing!.follower.follow([...lines.map(({ points }) => points), current]);
  }

  override render(): unknown {
    const { scene, board } = this;
    const { left, top, width, height } = this.view;
    const viewBox = `${left} ${top} ${width} ${height}`;
    const current = scene.tool === "eraser" ? [] : this.current;
    const replacing = current.length > 0 && this.listener.startsAfresh(current, board, this.inAir);
    const tracing = this.follow(replacing ? [] : scene.lines, current);
    const next = tracing ? tracing.next : undefined;
    const isOff = tracing?.isOff && current.length > 0;
    return html`
      <div class="paper ${isOff ? "off-track" : ""}"></div>
      <slot></slot>
      <svg viewBox=${viewBox} aria-hidden="true">
        ${rules(board, left, width)}
        ${guard([board, next, ...Object.values(scene.guide ?? {})], () => this.renderGuide(next))}
      </svg>
      <svg viewBox=${viewBox} aria-hidden="true" class="ink">
        ${tracing ? traced(tracing, this.penWidth) : nothing}
        <g class=${replacing ? "fading" : ""}>
          ${scene.lines.map((line) => this.renderLine(line))}
          ${guard([scene], () => this.renderMarks())}
        </g>
        ${this.renderCurrent()}
      </svg>
    `;
  }

  /** On a live track, `next` is the stroke to write next, or null when all are written. */
  private renderGuide(next: number | null | undefined): unknown {
    const { guide } = this.scene;
    if (!guide || this.board.width === 1) return nothing;
    const strokes = trackOn(guide.item, this.board);
    const pen = this.penWidth;
    const posted = next === undefined ? strokes : strokes.filter((_, at) => at === next);
    return [
      guide.track === "none" ? nothing : track(strokes, pen, next ?? null),
      guide.signposts && posted.length > 0 ? signposts(posted, pen) : nothing,
      guide.demonstration === null
        ? nothing
        : keyed(guide.demonstration, demonstration(strokes, pen)),
    ];
  }

  private renderLine(line: Line): SVGTemplateResult {
    const reach = eraserReach(this.board);
    const erasing = this.scene.tool === "eraser" && this.current.length > 0;
    const doomed = erasing && touches(line.points, this.current, reach);
    return svg`<path class="${line.colour} ${doomed ? "fading" : ""}"
      d=${guard([line], () => inkPath(line.points, this.penWidth))} />`;
  }

  private renderMarks(): unknown {
    const { marks } = this.scene;
    if (!marks) return nothing;
    return svg`<g class="marks" data-issue=${marks.issue.code}>${marksFor(marks.issue, {
      ...marks,
      pen: penWidth(this.board),
      numeral: (value) => numeral(this.language, value),
    })}</g>`;
  }

  private renderCurrent(): unknown {
    if (this.current.length === 0) return nothing;
    const { tool } = this.scene;
    if (tool !== "eraser") {
      return lengthsOf(this.current).map((points) => {
        const outline = guard([...points[0]!, ...points.at(-1)!], () =>
          inkPath(points, this.penWidth),
        );
        return svg`<path class=${tool} d=${outline} />`;
      });
    }
    const width = 2 * eraserReach(this.board);
    return svg`<path class="rubbing" d=${linePath(this.current)} stroke-width=${width} />`;
  }
}

/** Overlapping lengths of a growing stroke, so that each new point redraws only the last. */
function lengthsOf(stroke: Stroke): Stroke[] {
  const count = Math.max(1, Math.ceil((stroke.length - OVERLAP) / LENGTH));
  return Array.from({ length: count }, (_, index) =>
    stroke.slice(index * LENGTH, (index + 1) * LENGTH + OVERLAP),
  );
}

defineOnce("mashq-board", MashqBoard);
