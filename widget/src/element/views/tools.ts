import { html, type TemplateResult } from "lit";
import { Eraser, Pencil, Trash2, Undo2 } from "lucide-static";
import { button } from "../../common/controls";
import type { Language } from "../../languages";
import type { Activity } from "../activity";
import { COLOURS } from "../board/sketch";

export function tools(activity: Activity, { labels }: Language): TemplateResult {
  const { sketch, canEdit, erasing } = activity;
  const nothingToRemove = !canEdit || sketch.lines.length === 0;
  // A narrow screen has room for one colour, which steps through them all.
  const following = COLOURS[(COLOURS.indexOf(activity.colour) + 1) % COLOURS.length]!;
  return html`<div class="tools" part="tools" role="group" aria-label=${labels.tools}>
    ${button({
      kind: `colour palette ${activity.colour}`,
      label: labels.nextColour,
      icon: Pencil,
      press: () => activity.choose(erasing ? activity.colour : following),
    })}
    ${COLOURS.map((colour) =>
      button({
        kind: `colour ${colour}`,
        label: labels.colours[colour],
        icon: Pencil,
        pressed: !erasing && activity.colour === colour,
        press: () => activity.choose(colour),
      }),
    )}
    ${button({
      kind: "eraser",
      label: labels.eraser,
      icon: Eraser,
      pressed: erasing,
      disabled: nothingToRemove,
      press: () => activity.choose("eraser"),
    })}
    ${button({
      kind: "undo",
      label: labels.undo,
      icon: Undo2,
      disabled: !canEdit || !sketch.canUndo,
      press: () => activity.undo(),
    })}
    ${button({
      kind: "clear",
      label: labels.clear,
      icon: Trash2,
      disabled: nothingToRemove,
      press: () => activity.clear(),
    })}
  </div>`;
}
