import { html, type TemplateResult } from "lit";
import { encode } from "uqr";

/** Printed at a worksheet's size, a longer link's squares are too fine for a phone's camera. */
const LONGEST = 850;
const PIXELS_PER_SQUARE = 12;

export interface QrCode {
  /** In squares, with the white border. */
  size: number;
  /** SVG path data for the dark squares. */
  path: string;
}

export function qrCodeOf(link: string): QrCode | null {
  if (link.length > LONGEST) return null;
  const { data, size } = encode(link, { border: 4, boostEcc: true });
  const squares = data.flatMap((row, y) =>
    [...row.map(Number).join("").matchAll(/1+/g)].map(
      ({ 0: { length }, index }) => `M${index} ${y}h${length}v1h${-length}z`,
    ),
  );
  return { size, path: squares.join("") };
}

export function qrView({ size, path }: QrCode, label: string): TemplateResult {
  return html`<svg class="qr" role="img" aria-label=${label} viewBox="0 0 ${size} ${size}"
    shape-rendering="crispEdges"><rect width=${size} height=${size} fill="white" /><path d=${path} /></svg>`;
}

export function qrPicture({ size, path }: QrCode): Promise<Blob> {
  const side = size * PIXELS_PER_SQUARE;
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const context = canvas.getContext("2d")!;
  context.fillStyle = "white";
  context.fillRect(0, 0, side, side);
  context.scale(PIXELS_PER_SQUARE, PIXELS_PER_SQUARE);
  context.fillStyle = "black";
  context.fill(new Path2D(path));
  return new Promise((resolve) => canvas.toBlob((png) => resolve(png!)));
}
