import type { Point } from "../../../../sdk/src/core";
import type { Surface } from "../../../../sdk/src/input/hand";

/** Room in the board's corners for the layer's own buttons, in pixels. */
const CORNER = 60;
/** A hand in the air is unsteady: this near a button, in pixels, counts as on it. */
const NEAR = 12;

/** Where the buttons are, in pixels from the layer's top left corner. */
export class Layout {
  readonly surface: Surface;
  private readonly buttons: { element: HTMLElement; box: DOMRect }[];

  constructor(layer: HTMLElement, targets: HTMLElement[]) {
    const { x, y, width, height } = layer.getBoundingClientRect();
    this.buttons = targets
      .map((element) => ({ element, box: element.getBoundingClientRect() }))
      .filter(({ element, box }) => box.width > 0 && !element.matches(":disabled"))
      .map(({ element, box }) => ({
        element,
        box: new DOMRect(box.x - x, box.y - y, box.width, box.height),
      }));
    const boxes = [new DOMRect(0, 0, width, height), ...this.buttons.map(({ box }) => box)];
    const reach = {
      left: Math.min(...boxes.map((box) => box.left)),
      top: Math.min(...boxes.map((box) => box.top)),
      right: Math.max(...boxes.map((box) => box.right)),
      bottom: Math.max(...boxes.map((box) => box.bottom)),
    };
    this.surface = { width, height, corner: CORNER, reach };
  }

  /** The cursor stops at the outermost buttons, so that overshooting them still presses them. */
  confine([x, y]: Point): Point {
    const { left, top, right, bottom } = this.surface.reach!;
    return [Math.min(Math.max(x, left), right), Math.min(Math.max(y, top), bottom)];
  }

  buttonAt([x, y]: Point): HTMLElement | undefined {
    const away = ({ left, top, right, bottom }: DOMRect) =>
      Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
    return this.buttons
      .filter(({ box }) => away(box) <= NEAR)
      .sort((a, b) => away(a.box) - away(b.box))[0]?.element;
  }
}
