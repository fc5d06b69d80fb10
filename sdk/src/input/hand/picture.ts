import { sum } from "../../core/ink/geometry";

export type CameraPicture = VideoFrame | ImageBitmap;

/** Pixels as cameras deliver them: a plane of luma, and a U and a V for each 2 by 2 block. */
export interface Picture {
  data: Uint8Array;
  width: number;
  height: number;
  /** Where the first U and V are, and the bytes from one to the next along and down the picture. */
  chroma: { u: number; v: number; step: number; stride: number };
  /** Whether levels run from 0 to 255, and not from 16 to 235. */
  fullRange: boolean;
}

/** Pictures that must go through a canvas are scaled down to this on their longer side. */
const LONGER_SIDE = 640;
/** Brightness is measured at this many places each way. */
const GRID = 16;
/** A square is brightened until its mean or its highlights reach these levels. */
const EXPOSURE = { mean: 0.4, highlight: 0.65, mostGain: 6 };

type Square = { x: number; y: number; size: number };

/** Reads one picture after another into the same memory. */
export class PictureReader {
  private data = new Uint8Array();
  private context: OffscreenCanvasRenderingContext2D | undefined;

  /** Closes `source`. */
  async read(source: CameraPicture): Promise<Picture> {
    try {
      if (!("format" in source)) return this.draw(source, source.width, source.height);
      const { format, rotation, flip } = source as VideoFrame & {
        rotation?: number;
        flip?: boolean;
      };
      if ((format === "I420" || format === "NV12") && !rotation && !flip)
        return await this.copy(source);
      return this.draw(source, source.displayWidth, source.displayHeight);
    } finally {
      source.close();
    }
  }

  /** A plain copy: converting the whole frame to RGB would cost a fifth of the tracking. */
  private async copy(frame: VideoFrame): Promise<Picture> {
    const data = this.room(frame.allocationSize());
    const [, u, v] = await frame.copyTo(data);
    const { width, height } = frame.visibleRect!;
    const { offset, stride } = u!;
    const chroma = { u: offset, v: v?.offset ?? offset + 1, step: v ? 1 : 2, stride };
    return { data, width, height, chroma, fullRange: frame.colorSpace.fullRange === true };
  }

  private draw(source: CameraPicture, fullWidth: number, fullHeight: number): Picture {
    const scale = Math.min(1, LONGER_SIDE / Math.max(fullWidth, fullHeight));
    const even = (side: number) => 2 * Math.round((side * scale) / 2);
    const [width, height] = [even(fullWidth), even(fullHeight)];
    if (this.context?.canvas.width !== width || this.context.canvas.height !== height) {
      this.context = new OffscreenCanvas(width, height).getContext("2d", {
        willReadFrequently: true,
      })!;
    }
    this.context.drawImage(source, 0, 0, width, height);
    const rgba = this.context.getImageData(0, 0, width, height).data;
    const pixels = width * height;
    const data = this.room(pixels * 1.5);
    let next = pixels;
    for (let y = 0, pixel = 0; y < height; y++) {
      for (let x = 0; x < width; x++, pixel++) {
        const red = rgba[4 * pixel]!;
        const blue = rgba[4 * pixel + 2]!;
        const luma = 0.299 * red + 0.587 * rgba[4 * pixel + 1]! + 0.114 * blue;
        data[pixel] = luma;
        if ((x | y) & 1) continue;
        data[next++] = 128 + (blue - luma) / 1.772;
        data[next++] = 128 + (red - luma) / 1.402;
      }
    }
    const chroma = { u: pixels, v: pixels + 1, step: 2, stride: width };
    return { data, width, height, chroma, fullRange: true };
  }

  private room(bytes: number): Uint8Array {
    if (this.data.length !== bytes) this.data = new Uint8Array(bytes);
    return this.data;
  }
}

/** Levels from 0 for black to 1, on a grid over the picture or its part within a square. */
function levelsIn(picture: Picture, { x, y, size }: Square): number[] {
  const { data, width, height, fullRange } = picture;
  const spread = (middle: number, length: number) => {
    const inside = (at: number) => Math.max(0, Math.min(at, length - 1));
    const [from, to] = [inside(middle - size / 2), inside(middle + size / 2)];
    return Array.from({ length: GRID }, (_, n) => (from + ((to - from) * (n + 0.5)) / GRID) | 0);
  };
  const columns = spread(x, width);
  const levels = spread(y, height).flatMap((row) => columns.map((at) => data[row * width + at]!));
  return levels.map((level) => (fullRange ? level / 255 : (level - 16) / 219));
}

/** The mean level, from 0 for black to 1. */
export function brightnessOf(picture: Picture): number {
  return sum(levelsIn(picture, { x: 0, y: 0, size: Infinity })) / GRID ** 2;
}

/** The networks miss a hand in the dark. This gain brightens a square, short of burning it out. */
export function gainFor(picture: Picture, square: Square): number {
  const levels = levelsIn(picture, square).sort((a, b) => b - a);
  const [mean, highlight] = [sum(levels) / levels.length, levels[GRID >> 1]!];
  const lack = Math.max(mean / EXPOSURE.mean, highlight / EXPOSURE.highlight);
  return 1 / Math.max(1 / EXPOSURE.mostGain, Math.min(lack, 1));
}
