import { LitElement } from "lit";
import type { AirText } from "./text";

export class MashqAir extends LitElement {
  pen: "fingers" | "pinch" | "key" = "fingers";
  text!: AirText;
  hasInk = false;
  paused = false;
  targets: () => HTMLElement[] = () => [];
}

if (!customElements.get("mashq-air")) customElements.define("mashq-air", MashqAir);
