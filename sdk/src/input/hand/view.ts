/** The view is the camera picture as the writer sees it: mirrored, its shorter side 480 units. */
import type { Box } from "../../core/ink/geometry";
import type { Point } from "../../core/ink/ink";

export interface Size {
  width: number;
  height: number;
}

const SHORTER_SIDE = 480;
/** As shares of the view: where a fingertip goes in comfort, and how far with the hand in sight. */
export const WRITING_AREA = { left: 0.2, right: 0.8, top: 0.15, bottom: 0.7 };
export const REACH = { left: 0.07, right: 0.93, top: 0.04, bottom: 0.78 };

type Edges = Pick<Box, "left" | "right" | "top" | "bottom">;

export function viewOf({ width, height }: Size): Size {
  const scale = SHORTER_SIDE / Math.min(width, height);
  return { width: width * scale, height: height * scale };
}

function partOf({ width, height }: Size, shares: Edges): Edges {
  const { left, right, top, bottom } = shares;
  return { left: left * width, right: right * width, top: top * height, bottom: bottom * height };
}

export function contains({ left, right, top, bottom }: Edges, [x, y]: Point): boolean {
  return x >= left && x <= right && y >= top && y <= bottom;
}

export function inWritingArea(view: Size, point: Point): boolean {
  return contains(partOf(view, WRITING_AREA), point);
}

/** The surface to write on, in its own units. */
export interface Surface extends Size {
  /** Room kept free of the writing area in the surface's corners, for controls. */
  corner?: number;
  /** What the cursor must be able to reach beyond the surface. */
  reach?: Edges;
}

/** Lays the view over a surface: the writing area as large as fits, with shapes kept. */
export class Projection {
  readonly scale: number;
  /** Where the whole view lies on the surface, for placing a preview. */
  readonly picture: Size & { left: number; top: number };
  private readonly area: Edges;
  private readonly limits: Edges;
  private readonly goal: Edges;

  constructor(view: Size, { width, height, corner = 0, reach }: Surface) {
    const area = partOf(view, WRITING_AREA);
    const fit = (across: number, down: number) =>
      Math.min(across / (area.right - area.left), down / (area.bottom - area.top));
    this.scale = Math.max(fit(width - 2 * corner, height), fit(width, height - 2 * corner), 1e-3);
    this.area = area;
    this.limits = partOf(view, REACH);
    this.goal = reach ?? { left: 0, top: 0, right: width, bottom: height };
    this.picture = {
      left: (width - (area.left + area.right) * this.scale) / 2,
      top: (height - (area.top + area.bottom) * this.scale) / 2,
      width: view.width * this.scale,
      height: view.height * this.scale,
    };
  }

  /** Where the whole picture lies on the surface when only a close-up of it is the view. */
  pictureAround(closeUp: { zoom: number; left: number; top: number }): Projection["picture"] {
    const { left, top, width, height } = this.picture;
    const { zoom } = closeUp;
    return {
      left: left - closeUp.left * zoom * this.scale,
      top: top - closeUp.top * zoom * this.scale,
      width: width * zoom,
      height: height * zoom,
    };
  }

  project([x, y, time]: Point): Point {
    const across = this.along(x, this.picture.left, "left", "right");
    const down = this.along(y, this.picture.top, "top", "bottom");
    return time === undefined ? [across, down] : [across, down, time];
  }

  /** Outside the writing area the point speeds up gradually, as far as it must to reach the goal. */
  private along(value: number, origin: number, low: keyof Edges, high: keyof Edges): number {
    const plain = (position: number) => origin + position * this.scale;
    const side = value < this.area[low] ? low : high;
    const share = Math.max(0, (value - this.area[side]) / (this.limits[side] - this.area[side]));
    const shortfall = this.goal[side] - plain(this.limits[side]);
    const extra = side === low ? Math.min(0, shortfall) : Math.max(0, shortfall);
    return plain(value) + extra * Math.min(1, share) ** 2;
  }
}
