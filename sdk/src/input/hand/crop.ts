import type { Vector } from "./landmarks";

/** RGBA bytes, as in ImageData. */
export interface Picture {
  data: Uint8ClampedArray | Uint8Array;
  width: number;
  height: number;
}

/** A square of a picture, turned clockwise about its centre by `angle` radians. */
export interface Crop {
  x: number;
  y: number;
  size: number;
  angle: number;
}

export function turn([x, y, z]: Vector, angle: number): Vector {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [x * cos - y * sin, x * sin + y * cos, z];
}

/** Where a point of the crop lies in the picture. The point is in crop sizes from its centre. */
export function fromCrop(crop: Crop, point: Vector): Vector {
  const [x, y, z] = turn(point, crop.angle);
  return [crop.x + x * crop.size, crop.y + y * crop.size, z * crop.size];
}

/** Fills a network's square RGB input, in 0..1, bilinearly. Edge pixels continue outwards. */
export function sampleCrop({ data, width, height }: Picture, crop: Crop, into: Float32Array): void {
  const side = Math.sqrt(into.length / 3);
  const [stepX, stepY] = turn([crop.size / side, 0, 0], crop.angle);
  const half = (side - 1) / 2;
  const [lastX, lastY, line] = [width - 1.001, height - 1.001, width * 4];
  let filled = 0;
  for (let row = -half; row <= half; row++) {
    let x = crop.x - 0.5 - half * stepX - row * stepY;
    let y = crop.y - 0.5 - half * stepY + row * stepX;
    for (let column = 0; column < side; column++, x += stepX, y += stepY) {
      const insideX = Math.max(0, Math.min(x, lastX));
      const insideY = Math.max(0, Math.min(y, lastY));
      const right = insideX - (insideX | 0);
      const lower = (insideY - (insideY | 0)) / 255;
      const lowerRight = lower * right;
      const lowerLeft = lower - lowerRight;
      const upperRight = right / 255 - lowerRight;
      const upperLeft = 1 / 255 - lower - upperRight;
      const first = (insideY | 0) * line + (insideX | 0) * 4;
      for (let at = first; at < first + 3; at++) {
        into[filled++] =
          data[at]! * upperLeft +
          data[at + 4]! * upperRight +
          data[at + line]! * lowerLeft +
          data[at + line + 4]! * lowerRight;
      }
    }
  }
}
