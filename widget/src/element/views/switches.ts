import { nothing } from "lit";
import { Hand, Volume2, VolumeX } from "lucide-static";
import type { Exercise } from "../../../../sdk/src/core";
import { button } from "../../common/controls";
import type { Language } from "../../languages";
import type { Camera } from "../camera";

/** An exercise that is only for the air offers no way to turn the camera off. */
export function cameraSwitch(
  camera: Camera,
  input: Exercise["input"],
  language: Language,
): unknown {
  const filming = camera.state !== "off";
  if (input === "pointer" || (input === "air" && filming)) return nothing;
  return button({
    kind: "camera",
    label: language.labels.camera,
    icon: Hand,
    pressed: filming,
    press: () => (filming ? camera.stop() : camera.start()),
  });
}

export function soundSwitch(muted: boolean, { labels }: Language, press: () => void): unknown {
  const icon = muted ? VolumeX : Volume2;
  return button({ kind: "sound", label: labels.sound, icon, pressed: !muted, press });
}
