import { boxOf, centreOf, distance, longerSide, pathLength, resample } from "../ink/geometry";
import type { Point, Stroke } from "../ink/ink";
import { likelyMarks, type Segments } from "../ink/segment";
import { blankRaster, drawStroke, type Raster, type RasterSpec } from "./raster";

/** A word as the network sees it: all its ink, and a second channel with only dots and marks. */
export interface WordRaster extends Raster {
  /** The ink's x at a column. */
  inkX(column: number): number;
}

/** One of several slightly different looks at the same ink. */
export interface View {
  zoom: number;
  slant: number;
}

// Shares of the raster's height:
/** The standard deviation of the ink about its middle. */
const SPREAD = 0.215;
/** Ink further than this from the middle is squeezed, so that a stray dot shrinks nothing else. */
const UNSQUEEZED = 0.3;
const LARGEST_DOT = 0.07;
const SIDE_MARGIN = 0.12;
const MAX_WIDTH = 6;
/** How far the pen of an ordinary word travels up and down for each step across. */
const USUAL_DENSITY = 2;
const WIDTH_STEP = 8;
const DOT_PEN = 1.6;
const UNMOVED = { scale: 1, left: 0, top: 0 };

/** Draws a word at a standard size, whatever the order and direction of its strokes. */
export function rasterizeWord(
  segments: Segments,
  { height, margin, penWidth }: RasterSpec,
  { zoom, slant }: View = { zoom: 1, slant: 0 },
): WordRaster {
  const { strokes } = segments;
  const box = boxOf(strokes);
  const { middle, spread, climb } = measure(strokes);
  // The floors keep a flat line or a row of dots from being blown up.
  const size = Math.max(spread, box.height / 8, box.width / 40, 1e-9);
  const scaleY = (SPREAD * height) / size;
  // Cramped writing is widened and drawn-out writing narrowed.
  const density = climb / Math.max(box.width, size);
  const stretch = Math.min(1.6, Math.max(0.65, Math.sqrt(density / USUAL_DENSITY)));
  const scaleX = Math.min(scaleY * stretch, (MAX_WIDTH * height) / box.width);
  const needed = box.width * scaleX + 2 * SIDE_MARGIN * height;
  const width = Math.ceil(needed / WIDTH_STEP) * WIDTH_STEP;
  const [centre] = centreOf(box);

  const free = UNSQUEEZED * height;
  const room = height / 2 - margin - free;
  const place = ([x, y]: Point): Point => {
    const down = (y - middle) * scaleY * zoom;
    const beyond = Math.abs(down) - free;
    const squeezed = beyond > 0 ? Math.sign(down) * (free + room * Math.tanh(beyond / room)) : down;
    return [width / 2 + (x - centre) * scaleX + slant * squeezed, height / 2 + squeezed];
  };
  const placed = strokes.map((stroke) => stroke.map(place));
  const raster = blankRaster(height, width, 2);
  for (const stroke of placed) drawStroke(raster, 0, stroke, UNMOVED, penWidth);
  for (const { stroke } of likelyMarks(segments)) {
    const isDot = longerSide(boxOf([placed[stroke]!])) <= LARGEST_DOT * height;
    drawStroke(raster, 1, placed[stroke]!, UNMOVED, isDot ? DOT_PEN * penWidth : penWidth);
  }
  return { ...raster, inkX: (column) => centre + (column - width / 2) / scaleX };
}

/** The mean and spread of y along the pen's path, and how far the pen went up and down. */
function measure(strokes: readonly Stroke[]): { middle: number; spread: number; climb: number } {
  const origin = strokes[0]![0]![1];
  let length = 0;
  let sum = 0;
  let squares = 0;
  let climb = 0;
  // Even steps, so that neither tremor nor the rate of sampling counts as writing.
  const step = longerSide(boxOf(strokes)) / 60;
  for (const stroke of strokes) {
    const points = resample(stroke, Math.min(400, Math.ceil(pathLength(stroke) / step || 0) + 2));
    for (let index = 1; index < points.length; index++) {
      const [from, to] = [points[index - 1]!, points[index]!];
      const weight = distance(from, to);
      const y = (from[1] + to[1]) / 2 - origin;
      length += weight;
      sum += weight * y;
      squares += weight * y * y;
      climb += Math.abs(to[1] - from[1]);
    }
  }
  const mean = sum / length || 0;
  return { middle: origin + mean, spread: Math.sqrt(squares / length - mean * mean) || 0, climb };
}
