import { distance } from "../core/ink/geometry";
import type { Point, Stroke } from "../core/ink/ink";

export interface PointerPenOptions {
  /**
   * Called with the whole current stroke as it grows, in CSS pixels from the surface's top left
   * corner. `done` with no points means that the stroke was cancelled.
   */
  onStroke(points: Stroke, done: boolean): void;
}

/** A touch wider than this, in CSS pixels, is a palm. Larger is more lenient. */
const PALM_WIDTH = 110;
/** Touches are ignored for this long after a stylus was near, in milliseconds. */
const STYLUS_PRIORITY = 800;
/** A press that strays no further than this, in CSS pixels, is a dot. */
const DOT_SLOP = { touch: 4, other: 1.5 };

interface Contact {
  id: number;
  touch: boolean;
  width: number;
  moved: boolean;
  points: Stroke;
}

/** Turns touch, stylus and mouse input on an element into strokes, one at a time. */
export class PointerPen {
  private readonly listening = new AbortController();
  private readonly touchAction: string;
  private contact: Contact | null = null;
  private stylusSeen = -Infinity;

  constructor(
    private readonly surface: HTMLElement,
    private readonly options: PointerPenOptions,
  ) {
    const listen = { signal: this.listening.signal, passive: false };
    this.touchAction = surface.style.touchAction;
    surface.style.touchAction = "none";
    surface.addEventListener("pointerdown", (event) => this.press(event), listen);
    surface.addEventListener("pointermove", (event) => this.move(event), listen);
    surface.addEventListener("pointerup", (event) => this.lift(event), listen);
    surface.addEventListener("pointercancel", (event) => this.cancel(event.pointerId), listen);
    // A long press would open a menu, and iPadOS takes quick stylus strokes for its Scribble.
    for (const type of ["contextmenu", "touchmove"]) {
      surface.addEventListener(type, (event) => this.contact && event.preventDefault(), listen);
    }
  }

  close(): void {
    if (this.contact) this.cancel(this.contact.id);
    this.listening.abort();
    this.surface.style.touchAction = this.touchAction;
  }

  private press(event: PointerEvent): void {
    if (event.button !== 0 || isOnControl(event) || this.isPalm(event)) return;
    if (this.contact) {
      if (!outranks(event, this.contact)) return;
      this.cancel(this.contact.id);
    }
    event.preventDefault();
    // A script's own events have no pointer to capture.
    if (event.isTrusted) this.surface.setPointerCapture(event.pointerId);
    const points = this.pointsOf([event]);
    const touch = event.pointerType === "touch";
    this.contact = { id: event.pointerId, touch, width: widthOf(event), moved: false, points };
    this.options.onStroke(points, false);
  }

  private move(event: PointerEvent): void {
    const palm = this.isPalm(event);
    const contact = this.contact;
    if (contact?.id !== event.pointerId) return;
    if (palm && !contact.moved) {
      this.cancel(contact.id);
      return;
    }
    // Browsers fire one event a frame; the samples in between keep fast curves round.
    const samples = event.getCoalescedEvents?.() ?? [];
    extend(contact, this.pointsOf(samples.length > 0 ? samples : [event]));
    this.options.onStroke(strokeOf(contact), false);
  }

  private lift(event: PointerEvent): void {
    const contact = this.contact;
    if (contact?.id !== event.pointerId) return;
    extend(contact, this.pointsOf([event]));
    this.contact = null;
    this.options.onStroke(strokeOf(contact), true);
  }

  private cancel(id: number): void {
    if (this.contact?.id !== id) return;
    this.contact = null;
    this.options.onStroke([], true);
  }

  private isPalm(event: PointerEvent): boolean {
    if (event.pointerType === "pen") this.stylusSeen = event.timeStamp;
    if (event.pointerType !== "touch") return false;
    return widthOf(event) > PALM_WIDTH || event.timeStamp - this.stylusSeen < STYLUS_PRIORITY;
  }

  /** Allows for a page that scales the surface with a CSS transform. */
  private pointsOf(events: PointerEvent[]): Point[] {
    const { left, top, width } = this.surface.getBoundingClientRect();
    const scale = this.surface.offsetWidth / width || 1;
    return events.map(({ clientX, clientY, timeStamp }) => [
      (clientX - left) * scale,
      (clientY - top) * scale,
      timeStamp,
    ]);
  }
}

function widthOf(event: PointerEvent): number {
  return Math.max(event.width, event.height);
}

function isOnControl(event: PointerEvent): boolean {
  return event
    .composedPath()
    .some((target) => target instanceof Element && target.matches("button, a, select, label"));
}

/** A stylus takes over from any touch, and a fingertip from a hand that only rests. */
function outranks(event: PointerEvent, contact: Contact): boolean {
  if (event.pointerId === contact.id) return true;
  if (!contact.touch) return false;
  return event.pointerType !== "touch" || (!contact.moved && widthOf(event) <= contact.width);
}

function extend(contact: Contact, points: Point[]): void {
  const slop = contact.touch ? DOT_SLOP.touch : DOT_SLOP.other;
  for (const point of points) {
    if (distance(point, contact.points.at(-1)!) === 0) continue;
    contact.points.push(point);
    contact.moved ||= distance(point, contact.points[0]!) > slop;
  }
}

function strokeOf({ moved, points }: Contact): Stroke {
  return moved ? [...points] : points.slice(0, 1);
}
