/** Enlarges the part of the view around a distant hand, so that a letter takes no wider a sweep. */
import type { Sample } from "./touch";
import type { Size } from "./view";

/** In view units: a palm shorter than this is enlarged to it. */
const PALM = 55;
const MOST_ZOOM = 4;
/** The zoom changes only by more than this factor, so that it holds still for a wavering hand. */
const STEP = 1.4;

export class CloseUp {
  zoom = 1;
  /** Where the close-up's corner lies in the whole view. */
  left = 0;
  top = 0;

  /** Fits the zoom to the palm. A hand that is `new` starts in the middle; any other stays put. */
  fit(tip: Sample, palm: number, view: Size, isNew: boolean): void {
    const wanted = Math.min(Math.max(PALM / palm, 1), MOST_ZOOM);
    if (!isNew && Math.max(wanted / this.zoom, this.zoom / wanted) <= STEP) return;
    const [x, y] = isNew ? [view.width / 2, view.height / 2] : this.enlarge(tip);
    this.zoom = wanted > STEP ? wanted : 1;
    this.place(tip, x, y, view);
  }

  /** A fingertip that pushes past an edge takes the close-up along. */
  keepInSight(tip: Sample, view: Size): void {
    const [x, y] = this.enlarge(tip);
    this.place(tip, upTo(view.width, x), upTo(view.height, y), view);
  }

  enlarge([x, y, time]: Sample): Sample {
    return [(x - this.left) * this.zoom, (y - this.top) * this.zoom, time];
  }

  /** Shows the fingertip as near to (x, y) as the picture's edges allow. */
  private place(tip: Sample, x: number, y: number, view: Size): void {
    const spare = 1 - 1 / this.zoom;
    this.left = upTo(view.width * spare, tip[0] - x / this.zoom);
    this.top = upTo(view.height * spare, tip[1] - y / this.zoom);
  }
}

function upTo(most: number, value: number): number {
  return Math.max(0, Math.min(value, most));
}
