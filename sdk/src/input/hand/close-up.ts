/**
 * Fits the writing area to the hand. Around a distant hand it is a close-up, so that a letter takes
 * no wider a sweep. For a near hand it lies higher, so that a descender leaves the palm in view.
 */
import type { Sample } from "./samples";
import { REACH, type Size, WRITING_AREA } from "./view";

/** In view units: a palm shorter than this is enlarged to it. */
const PALM = 70;
const MOST_ZOOM = 4;
/** The zoom changes only by more than this factor, so that it holds still for a wavering hand. */
const STEP = 1.4;
/** A hand longer than this is near, and is fitted again once it has `shrunk` or `grown`. */
const NEAR = { length: 260, shrunk: 0.85, grown: 1.05, mostZoom: 1.35 };
/** Poses are read only while this share of the hand's length is in the picture. */
const IN_VIEW = 0.63;
/** In view units: a near hand's writing area starts no higher, and its reach ends here. */
const TOP = { area: 40, reach: 10 };
/** The pen's sizes for dots and tremors suit a hand of up to this length. */
const USUAL_LENGTH = 250;

/** In view units. */
interface HandSize {
  palm: number;
  length: number;
  /** The wrist is in the picture. */
  whole: boolean;
}

export class CloseUp {
  zoom = 1;
  /** Where the close-up's corner lies in the whole view. */
  left = 0;
  top = 0;
  /** The length of the hand that it was fitted to, if that is near. */
  private nearLength = 0;

  /** How many times larger than usual the hand's tremors and slips are in the close-up. */
  get grain(): number {
    return Math.max(1, (this.nearLength * this.zoom) / USUAL_LENGTH);
  }

  /** A distant hand that is `new` starts in the middle; any other stays put. */
  fit(tip: Sample, { palm, length, whole }: HandSize, view: Size, isNew: boolean): void {
    // A hand that is partly out of the picture is read too small, and can only prove to be nearer.
    if (!whole && length <= Math.max(NEAR.length, this.nearLength)) return;
    const growth = length / this.nearLength;
    if (growth > NEAR.shrunk && growth < NEAR.grown) return;
    if (length > NEAR.length) this.fitNear(length, view);
    else this.fitFar(tip, palm, view, isNew);
  }

  /** A distant fingertip that pushes past an edge takes the close-up along. */
  keepInSight(tip: Sample, view: Size): void {
    if (this.nearLength) return;
    const [x, y] = this.enlarge(tip, view);
    this.place(tip, upTo(view.width, x), upTo(view.height, y), view);
  }

  enlarge([x, y, time]: Sample, view: Size): Sample {
    const down = (at: number) => (at - this.top) * this.zoom;
    // Little room is left above a raised writing area, so the way to the buttons there is quicker.
    const areaTop = this.top + (WRITING_AREA.top * view.height) / this.zoom;
    const share = Math.max(0, (areaTop - y) / (areaTop - TOP.reach));
    const shortfall = this.nearLength && Math.max(0, down(TOP.reach) - REACH.top * view.height);
    return [(x - this.left) * this.zoom, down(y) - shortfall * share ** 2, time];
  }

  private fitNear(length: number, { width, height }: Size): void {
    const [top, bottom] = [WRITING_AREA.top * height, WRITING_AREA.bottom * height];
    const lowest = Math.min(bottom, height - IN_VIEW * length);
    const room = Math.max(lowest - TOP.area, (bottom - top) / NEAR.mostZoom);
    this.nearLength = length;
    this.zoom = Math.max(1, (bottom - top) / room);
    this.left = (width - width / this.zoom) / 2;
    this.top = TOP.area + room - bottom / this.zoom;
  }

  private fitFar(tip: Sample, palm: number, view: Size, isNew: boolean): void {
    const wanted = Math.min(Math.max(PALM / palm, 1), MOST_ZOOM);
    const change = Math.max(wanted / this.zoom, this.zoom / wanted);
    if (!isNew && !this.nearLength && change <= STEP) return;
    const [x, y] = isNew ? [view.width / 2, view.height / 2] : this.enlarge(tip, view);
    this.nearLength = 0;
    this.zoom = wanted > STEP ? wanted : 1;
    this.place(tip, x, y, view);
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
