import type { Level } from "./flow";
import type { Vector } from "./landmarks";
import { gainFor, type Picture } from "./picture";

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

/** Positions are fixed-point numbers with this many bits of fraction, for the sampler's speed. */
const BITS = 16;
const ONE = 1 << BITS;

/**
 * Fills a network's square RGB input, in 0..1. The picture's edge pixels continue outwards.
 * A large crop takes its luma from `half`, the picture at half its size, which has less noise.
 */
export function sampleCrop(picture: Picture, half: Level, crop: Crop, into: Float32Array): void {
  const side = Math.sqrt(into.length / 3) | 0;
  const shrink = crop.size / side >= 2 ? 2 : 1;
  const { data, width, height } = shrink > 1 ? half : picture;
  const { data: colours, fullRange } = picture;
  const { u, v, step, stride } = picture.chroma;
  const blockBits = shrink > 1 ? BITS : BITS + 1;
  const gain = gainFor(picture, crop);
  const black = fullRange ? 0 : (gain * 16) / 219;
  const lumaScale = gain / (fullRange ? 255 : 219) / ONE;
  const white = ((1 + black) / lumaScale) | 0;
  const chromaScale = gain / (fullRange ? 255 : 224);
  const [across, down] = turn([crop.size / side / shrink, 0, 0], crop.angle);
  const stepX = (across * ONE) | 0;
  const stepY = (down * ONE) | 0;
  const lastX = ((width - 1) << BITS) - 1;
  const lastY = ((height - 1) << BITS) - 1;
  const reach = (side - 1) / 2;
  let filled = 0;
  for (let row = -reach; row <= reach; row++) {
    let freeX = ((crop.x / shrink - 0.5 - reach * across - row * down) * ONE) | 0;
    let freeY = ((crop.y / shrink - 0.5 - reach * down + row * across) * ONE) | 0;
    for (let column = 0; column < side; column++) {
      const x = Math.max(0, Math.min(freeX, lastX));
      const y = Math.max(0, Math.min(freeY, lastY));
      freeX = (freeX + stepX) | 0;
      freeY = (freeY + stepY) | 0;
      // Luma is interpolated, in 256ths of a pixel each way; colour is the nearest block's.
      const at = (y >> BITS) * width + (x >> BITS);
      const right = (x >> 8) & 255;
      const upper = (data[at]! << 8) + (data[at + 1]! - data[at]!) * right;
      const lower = (data[at + width]! << 8) + (data[at + width + 1]! - data[at + width]!) * right;
      const level = Math.min((upper << 8) + (lower - upper) * ((y >> 8) & 255), white);
      const luma = level * lumaScale - black;
      const block = (y >> blockBits) * stride + (x >> blockBits) * step;
      const blueness = (colours[u + block]! - 128) * chromaScale;
      const redness = (colours[v + block]! - 128) * chromaScale;
      into[filled++] = luma + 1.402 * redness;
      into[filled++] = luma - 0.344 * blueness - 0.714 * redness;
      into[filled++] = luma + 1.772 * blueness;
    }
  }
}
