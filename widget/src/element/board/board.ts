import { html, LitElement, nothing, type SVGTemplateResult, svg } from "lit";
import { property, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import type { Board, Issue, Reference, Stroke } from "../../../../sdk/src/core";
import { PointerPen } from "../../../../sdk/src/input/pointer";
import { defineOnce } from "../../common/define";
import { type Language, numeral } from "../../languages";
import { demonstration, signposts, track } from "./guide";
import { eraserReach, inkPath, linePath, penWidth } from "./ink-path";
import { ALEF_HEIGHT, boardOfSize, placeOnBoard } from "./layout";
import { marksFor } from "./marks";
import { type Colour, type Line, touches } from "./sketch";
import { boardStyles } from "./styles";

/** What the board shows beneath the ink. */
export interface Guide {
  reference: Reference;
  track: boolean;
  signposts: boolean;
  /** A new number plays the demonstration again; null shows none. */
  demonstration: number | null;
}

export interface BoardScene {
  lines: readonly Line[];
  /** The units of `lines`; null while there are none. */
  board: Board | null;
  guide: Guide | null;
  issue: Issue | null;
  tool: Colour | "eraser";
  /** The lines have been judged, and a new stroke will replace them. */
  judged: boolean;
  locked: boolean;
}

export interface BoardListener {
  strokeBegan(): void;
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

  /** Takes the whole current stroke from any pen, in CSS pixels. */
  write(pixels: Stroke, done: boolean, inAir = false): void {
    if (this.scene.locked) {
      this.current = [];
      return;
    }
    if (this.current.length === 0 && pixels.length > 0) {
      this.measure();
      this.listener.strokeBegan();
    }
    const { left, top, scale } = this.view;
    const points: Stroke = pixels.map(([x, y, t]) => [left + x / scale, top + y / scale, t]);
    this.current = done ? [] : points;
    if (done) this.listener.strokeEnded(points, this.board, inAir);
  }

  private get board(): Board {
    return this.scene.board ?? this.size;
  }

  /** A long word shrinks to fit, and the pen must thin with it or its loops would close. */
  private get penWidth(): number {
    const { board, scene } = this;
    const fullWidth = ((scene.guide?.reference.width ?? 0) / 100) * board.height * ALEF_HEIGHT;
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

  override render(): unknown {
    const { scene, board } = this;
    const { left, top, width, height } = this.view;
    const rule = (y: number) => `M${left} ${y}h${width}`;
    const alef = board.height * ALEF_HEIGHT;
    const viewBox = `${left} ${top} ${width} ${height}`;
    const writing = this.current.length > 0 && scene.tool !== "eraser";
    const replacing = writing && scene.judged;
    const { reference, ...shown } = scene.guide ?? {};
    return html`
      <div class="paper"></div>
      <slot></slot>
      <svg viewBox=${viewBox} aria-hidden="true">
        <path class="rule" d=${rule(board.baseline - alef) + rule(board.baseline + alef * 0.6)} />
        <path class="baseline" d=${rule(board.baseline)} />
        ${guard([reference, board, ...Object.values(shown)], () => this.renderGuide())}
      </svg>
      <svg viewBox=${viewBox} aria-hidden="true" class="ink">
        <g class=${replacing ? "fading" : ""}>
          ${scene.lines.map((line) => this.renderLine(line))}
          ${guard([scene.issue, board], () => this.renderMarks())}
        </g>
        ${this.renderCurrent()}
      </svg>
    `;
  }

  private renderGuide(): unknown {
    const { guide } = this.scene;
    if (!guide || this.board.width === 1) return nothing;
    const strokes = placeOnBoard(guide.reference, this.board);
    const pen = this.penWidth;
    return [
      guide.track ? track(strokes, pen) : nothing,
      guide.signposts ? signposts(strokes, pen) : nothing,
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
    const { issue, guide, lines } = this.scene;
    if (!issue || !guide) return nothing;
    return svg`<g class="marks" data-issue=${issue.code}>${marksFor(issue, {
      strokes: lines.map(({ points }) => points),
      reference: guide.reference,
      pen: penWidth(this.board),
      board: this.board,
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
