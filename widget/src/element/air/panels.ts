import { html, nothing, type TemplateResult } from "lit";
import {
  Camera,
  CameraOff,
  Lightbulb,
  Pointer,
  RotateCw,
  Shrink,
  SwitchCamera,
  ZoomOut,
} from "lucide-static";
import type { AirFaultCode, Hint } from "../../../../sdk/src/input/hand";
import { button, icon } from "../../common/controls";
import type { AirText } from "../../languages";
import { type Gesture, OPEN_HAND } from "./gestures";

/** `share` is of the download, and null while the browser asks for the camera. */
export function loading(
  text: AirText,
  gestures: Gesture[],
  share: number | null,
  leave: () => void,
): TemplateResult {
  // The board must not take ink that this panel would hide.
  const keep = (event: Event) => event.stopPropagation();
  const touch = button({ kind: "secondary", label: text.useTouch, icon: Pointer, press: leave });
  if (share === null) {
    return html`<div class="panel" @pointerdown=${keep}>
      <span class="badge">${icon(Camera)}</span>
      <p role="status" dir="auto">${text.allow}</p>
      ${touch}
    </div>`;
  }
  const cards = gestures.map(
    ({ picture, label }) => html`<li>${picture}<span dir="auto">${text[label]}</span></li>`,
  );
  return html`<div class="panel" @pointerdown=${keep}>
    <ol class="cards">${cards}</ol>
    <progress value=${share} aria-label=${text.loading}></progress>
    <p role="status" dir="auto">${text.loading}</p>
    ${touch}
  </div>`;
}

export function fault(
  text: AirText,
  code: AirFaultCode,
  actions: { retry(): void; leave(): void },
): TemplateResult {
  const hopeless = code === "insecure" || code === "blocked";
  return html`<div class="panel">
    <span class="badge">${icon(CameraOff)}</span>
    <p role="alert" dir="auto">${text.faults[code]}</p>
    <div class="choices">
      ${button({ kind: "primary", label: text.useTouch, icon: Pointer, press: actions.leave })}
      ${
        hopeless
          ? nothing
          : button({ kind: "secondary", label: text.retry, icon: RotateCw, press: actions.retry })
      }
    </div>
  </div>`;
}

export function hintBubble(text: AirText, hint: Hint | "paused" | null): TemplateResult {
  const shown = {
    "no-hand": [OPEN_HAND, text.showHand],
    edge: [icon(Shrink), text.nearEdge],
    near: [icon(ZoomOut), text.tooNear],
    dark: [icon(Lightbulb), text.tooDark],
    paused: [icon(Pointer), text.paused],
  };
  return html`<div class="hints" role="status">
    ${hint ? html`<p class="hint" dir="auto">${shown[hint]}</p>` : nothing}
  </div>`;
}

/** The pen's gestures, with the one being made lit up. */
export function legend(
  text: AirText,
  gestures: Gesture[],
  state: string | undefined,
  flat: boolean,
): TemplateResult {
  const entries = gestures.map(
    (gesture) =>
      html`<span
        class=${gesture.state === state ? "lit" : ""}
        role="img"
        aria-label=${text[gesture.label]}
        title=${text[gesture.label]}
        >${gesture.picture}</span
      >`,
  );
  return html`<div class="legend ${flat ? "flat" : ""}">${entries}</div>`;
}

export function cameraChoice(
  text: AirText,
  cameras: MediaDeviceInfo[],
  current: string | undefined,
  choose: (deviceId: string) => void,
): TemplateResult | typeof nothing {
  if (cameras.length < 2) return nothing;
  const options = cameras.map(
    ({ deviceId, label }, index) =>
      html`<option value=${deviceId} .selected=${deviceId === current}>${label || index + 1}</option>`,
  );
  const change = ({ target }: Event) => choose((target as HTMLSelectElement).value);
  return html`<span class="cameras" title=${text.camera}>
    ${icon(SwitchCamera)}
    <select aria-label=${text.camera} @change=${change}>${options}</select>
  </span>`;
}
