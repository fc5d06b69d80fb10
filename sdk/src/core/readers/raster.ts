import { boxOf, centreOf } from "../ink/geometry";
import type { Stroke } from "../ink/ink";

/** How a model wants its ink drawn. All sizes are in pixels. */
export interface RasterSpec {
  height: number;
  /** Null where it grows with the ink. */
  width: number | null;
  channels: number;
  /** Kept free on every side of the pen's centre line. */
  margin: number;
  penWidth: number;
  /** Scans are cropped and scaled like ink before the model sees them. */
  framed?: boolean;
}

/** Row-major pixels, channels last. */
export interface Raster {
  pixels: Float32Array;
  height: number;
  width: number;
  channels: number;
}

/** Maps ink to pixels: x * scale + left, y * scale + top. */
export interface Placement {
  scale: number;
  left: number;
  top: number;
}

/** Points closer than this add nothing visible, and dense input would pay for each. */
const MIN_STEP = 0.6;

export function blankRaster(height: number, width: number, channels: number): Raster {
  return { pixels: new Float32Array(height * width * channels), height, width, channels };
}

/** One character, centred and as large as fits, with its proportions kept. */
export function rasterize(strokes: readonly Stroke[], spec: RasterSpec): Raster {
  const raster = blankRaster(spec.height, spec.width ?? spec.height, spec.channels);
  if (strokes.length === 0) return raster;
  const box = boxOf(strokes);
  const fit = Math.min(
    (raster.width - 2 * spec.margin) / box.width,
    (raster.height - 2 * spec.margin) / box.height,
  );
  const scale = Number.isFinite(fit) ? fit : 1;
  const [x, y] = centreOf(box);
  const placement = {
    scale,
    left: raster.width / 2 - x * scale,
    top: raster.height / 2 - y * scale,
  };
  for (let channel = 0; channel < spec.channels; channel++) {
    for (const stroke of strokes) drawStroke(raster, channel, stroke, placement, spec.penWidth);
  }
  return raster;
}

/** Draws with a round, anti-aliased pen. */
export function drawStroke(
  raster: Raster,
  channel: number,
  stroke: Stroke,
  { scale, left, top }: Placement,
  penWidth: number,
): void {
  let fromX = stroke[0]![0] * scale + left;
  let fromY = stroke[0]![1] * scale + top;
  const last = stroke.length - 1;
  for (let index = 0; index <= last; index++) {
    const toX = stroke[index]![0] * scale + left;
    const toY = stroke[index]![1] * scale + top;
    if (index < last && (toX - fromX) ** 2 + (toY - fromY) ** 2 < MIN_STEP ** 2) continue;
    drawSegment(raster, channel, fromX, fromY, toX, toY, penWidth / 2 + 0.5);
    fromX = toX;
    fromY = toY;
  }
}

function drawSegment(
  { pixels, width, height, channels }: Raster,
  channel: number,
  fromX: number,
  fromY: number,
  toX: number,
  toY: number,
  reach: number,
): void {
  const runX = toX - fromX;
  const runY = toY - fromY;
  const squaredLength = runX * runX + runY * runY || 1;
  const firstColumn = Math.max(0, Math.ceil(Math.min(fromX, toX) - reach - 0.5));
  const lastColumn = Math.min(width - 1, Math.floor(Math.max(fromX, toX) + reach - 0.5));
  const firstRow = Math.max(0, Math.ceil(Math.min(fromY, toY) - reach - 0.5));
  const lastRow = Math.min(height - 1, Math.floor(Math.max(fromY, toY) + reach - 0.5));
  for (let row = firstRow; row <= lastRow; row++) {
    for (let column = firstColumn; column <= lastColumn; column++) {
      const x = column + 0.5 - fromX;
      const y = row + 0.5 - fromY;
      const along = Math.max(0, Math.min(1, (x * runX + y * runY) / squaredLength));
      const gap = Math.sqrt((x - along * runX) ** 2 + (y - along * runY) ** 2);
      const cover = Math.min(1, reach - gap);
      const offset = (row * width + column) * channels + channel;
      if (cover > pixels[offset]!) pixels[offset] = cover;
    }
  }
}
