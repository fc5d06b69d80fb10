import { type SVGTemplateResult, svg } from "lit";
import type { Point, ReferenceStroke, Stroke } from "../../../../sdk/src/core";
import { pathLength, resample } from "../../../../sdk/src/core";
import { linePath } from "./ink-path";

/** The demonstration's pace: pen widths a second, and seconds. */
const SPEED = 30;
const LONGEST = 6;
const LEAD_IN = 0.4;
const PEN_LIFT = 0.28;
/** Pen widths between arrows. */
const ARROW_SPACING = 9;

/** A road to trace, with a dashed middle. */
export function track(strokes: ReferenceStroke[], pen: number): SVGTemplateResult {
  const road = strokes.map(
    ({ points, role }) =>
      svg`<path d=${linePath(points)} stroke-width=${pen * { body: 2.5, dot: 2.5, mark: 1.4 }[role]} />`,
  );
  const middle = strokes.map(({ points }) => linePath(points)).join("");
  return svg`<g class="track">${road}</g>
    <path class="track-middle" d=${middle} stroke-width=${pen / 4}
      stroke-dasharray="${pen / 2} ${pen * 0.7}" />`;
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
  return svg`${bodies.map(({ points }) => arrows(points, pen))}
    ${startDot(strokes[0]!.points[0]!, pen)}`;
}

/** Writes the strokes in order, once, and fades away. */
export function demonstration(strokes: ReferenceStroke[], pen: number): SVGTemplateResult {
  const natural = strokes.map(({ points }) => pathLength(points) / pen / SPEED + PEN_LIFT);
  const hurry = Math.min(1, LONGEST / natural.reduce((sum, seconds) => sum + seconds));
  let clock = LEAD_IN;
  const written = strokes.map(({ points, role }, index) => {
    const timing = `--begin:${clock}s;--lasts:${natural[index]! * hurry}s`;
    clock += natural[index]! * hurry + (role === "dot" ? 0 : PEN_LIFT * hurry);
    const line = linePath(points);
    const width = pen * { body: 1.3, dot: 1.9, mark: 0.8 }[role];
    return svg`<g class=${role} .style=${timing}>
      <path class="written" d=${line} pathLength="1" stroke-width=${width} />
      <path class="nib" d=${line} pathLength="1" stroke-width=${pen * 2.2} />
    </g>`;
  });
  return svg`<g class="demonstration" .style=${`--ends:${clock}s`}>
    ${written}${signposts(strokes, pen)}
  </g>`;
}
