import { nothing, type SVGTemplateResult, svg } from "lit";
import type { Point, ReferenceStroke, Stroke, TracingProgress } from "../../../../sdk/src/core";
import { pathLength, resample } from "../../../../sdk/src/core";
import { linePath } from "./ink-path";

/** The demonstration's pace: pen widths a second, and seconds. */
const SPEED = 30;
const LONGEST = 6;
const LEAD_IN = 0.4;
const PEN_LIFT = 0.28;
/** Pen widths between arrows. */
const ARROW_SPACING = 9;

/** A broad nib: its angle from the horizontal in degrees, and its thickness to its width. */
const NIB = { angle: -62, thickness: 0.42 };
/** In pen widths. */
const ROAD = { body: 2.5, dot: 2.5, mark: 1.4 };
const NIB_WIDTH = { body: 1.75, dot: 1.6, mark: 1 };

/** A road to trace, with a dotted middle. The stroke at `lit` is the one to write next. */
export function track(strokes: ReferenceStroke[], pen: number, lit: number | null): unknown {
  const road = ({ points, role }: ReferenceStroke) =>
    svg`<path d=${linePath(points)} stroke-width=${pen * ROAD[role]} />`;
  return svg`<g class="track">${strokes.map(road)}</g>
    ${lit === null ? nothing : svg`<g class="lit" data-stroke=${lit}>${road(strokes[lit]!)}</g>`}
    <path class="track-middle" d=${strokes.map(({ points }) => linePath(points)).join("")}
      stroke-width=${pen / 2.8} stroke-dasharray="0 ${pen * 0.9}" />`;
}

/** The track that the pen has filled, and the ink that has left it. */
export function traced({ filled, strayed }: TracingProgress, pen: number): SVGTemplateResult {
  const done = filled.map(linePath).join("");
  return svg`<path class="cleared" d=${done} stroke-width=${pen * ROAD.body} />
    <path class="filled" d=${done} stroke-width=${pen * ROAD.body} />
    <path class="strayed" d=${strayed.map(linePath).join("")} stroke-width=${pen * ROAD.body} />`;
}

export function startDot([x, y]: Point, pen: number): SVGTemplateResult {
  return svg`<circle class="start-halo" cx=${x} cy=${y} r=${pen * 1.7} />
    <circle class="start" cx=${x} cy=${y} r=${pen} stroke-width=${pen / 4} />`;
}

/** Arrowheads along a stroke, pointing the way that it runs. */
export function arrows(stroke: Stroke, pen: number): SVGTemplateResult[] {
  const length = pathLength(stroke);
  if (length < pen * 4) return [];
  const count = Math.max(1, Math.round(length / (pen * ARROW_SPACING)));
  const steps = 8;
  const points = resample(stroke, count * steps + 1);
  return Array.from({ length: count }, (_, index) => {
    const at = index * steps + steps / 2;
    return arrowhead(points[at]!, points[at + 1]!, pen);
  });
}

export function arrowhead([x, y]: Point, towards: Point, pen: number): SVGTemplateResult {
  const angle = (Math.atan2(towards[1] - y, towards[0] - x) * 180) / Math.PI;
  const place = `translate(${x} ${y}) rotate(${angle}) scale(${pen})`;
  return svg`<path class="arrow" d="M-.6 -.75L.75 0L-.6 .75L-.3 0Z" transform=${place} />`;
}

/** Where to start, and which way each stroke runs. */
export function signposts(strokes: ReferenceStroke[], pen: number): SVGTemplateResult {
  const bodies = strokes.filter(({ role }) => role === "body");
  const { role, points } = strokes[0]!;
  // A full start dot would cover a harakah.
  return svg`${bodies.map((body) => arrows(body.points, pen))}
    ${startDot(points[0]!, role === "mark" ? pen / 2 : pen)}`;
}

/** Writes the strokes in order with a broad nib, once, and fades away. */
export function demonstration(strokes: ReferenceStroke[], pen: number): SVGTemplateResult {
  const natural = strokes.map(({ points }) => pathLength(points) / pen / SPEED + PEN_LIFT);
  const hurry = Math.min(1, LONGEST / natural.reduce((sum, seconds) => sum + seconds));
  let clock = LEAD_IN;
  const written = strokes.map(({ points, role }, index) => {
    const timing = `--begin:${clock}s;--lasts:${natural[index]! * hurry}s`;
    clock += natural[index]! * hurry + (role === "dot" ? 0 : PEN_LIFT * hurry);
    const width = pen * NIB_WIDTH[role];
    const line = linePath((role === "dot" ? dotStroke(points[0]!, width) : points).map(underNib));
    return svg`<g class=${role} .style=${timing}>
      <path class="written" d=${line} pathLength="1" stroke-width=${width} />
      <path class="nib" d=${line} pathLength="1" stroke-width=${pen * 2.6} />
    </g>`;
  });
  return svg`<g class="demonstration" .style=${`--ends:${clock}s`}>
    <g class="nibbed" transform="rotate(${NIB.angle}) scale(1 ${NIB.thickness})">${written}</g>
    ${signposts(strokes, pen * 0.8)}
  </g>`;
}

const [COS, SIN] = [Math.cos((NIB.angle * Math.PI) / 180), Math.sin((NIB.angle * Math.PI) / 180)];

/** Undoes the demonstration's transform, which then leaves the line as it was and flattens the pen. */
function underNib([x, y]: Point): Point {
  return [x * COS + y * SIN, (y * COS - x * SIN) / NIB.thickness];
}

/** A broad nib makes a dot with one short pull across itself. */
function dotStroke([x, y]: Point, width: number): Stroke {
  const half = (width * (1 - NIB.thickness)) / 2;
  return [-half, half].map((along) => [x - along * SIN, y + along * COS]);
}
