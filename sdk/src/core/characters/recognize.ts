import type { Ink } from "../ink";
import { parseItem } from "../item";
import type { Network } from "../network";
import { rasterize } from "../raster";
import type { Reading } from "../verdict";

export function recognizeCharacter(ink: Ink, set: string, network: Network): Reading {
  const { pixels, height, width, channels } = rasterize(ink.strokes, network.manifest.input);
  const scores = network.predict(pixels, [1, height, width, channels]);
  let best: Reading = { text: null, form: null, confidence: 0 };
  let total = 0;
  network.manifest.labels.forEach((label, index) => {
    const item = label ? parseItem(label) : null;
    if (item && (item.kind === "digit") !== (set === "digits")) return;
    if (item && set === "letters" && item.form !== "isolated") return;
    total += scores[index]!;
    if (scores[index]! > best.confidence) {
      best = { text: item?.text ?? null, form: item?.form ?? null, confidence: scores[index]! };
    }
  });
  return { ...best, confidence: best.confidence / total };
}
