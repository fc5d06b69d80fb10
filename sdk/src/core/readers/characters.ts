/** The character network sees all the ink, and says which letter or digit it is nearest to. */
import type { Stroke } from "../ink/ink";
import { allGlyphs, FORMS, type Form, formsOf, notation } from "../script/letters";
import { look, type Manifest, type Network, outputsOf } from "./network";
import { rasterize } from "./raster";

export interface CharacterEvidence {
  /** By character, for each form that it has. A model that knows no forms gives each the same. */
  characters: Map<string, Partial<Record<Form, number>>>;
  notWriting: number;
}

/** With no character this likely, the network looks again at the ink made wider. */
const CERTAIN = 0.6;
const WIDER = 1.3;

type Outputs = [text: string, forms: [Form, number][]][];
const known = new WeakMap<Manifest, Outputs>();

export function readCharacter(strokes: readonly Stroke[], network: Network): CharacterEvidence {
  const { manifest } = network;
  const outputs = known.get(manifest) ?? outputsByCharacter(manifest);
  known.set(manifest, outputs);
  let scores = look(network, rasterize(strokes, manifest.input));
  const none = outputsOf(manifest).get("") ?? -1;
  const isCertain =
    scores[none]! >= CERTAIN ||
    outputs.some(([, forms]) => forms.reduce((sum, [, at]) => sum + scores[at]!, 0) >= CERTAIN);
  if (!isCertain) {
    const wider = strokes.map((stroke): Stroke => stroke.map(([x, y]) => [x * WIDER, y]));
    const again = look(network, rasterize(wider, manifest.input));
    scores = scores.map((score, at) => (score + again[at]!) / 2);
  }
  const characters: CharacterEvidence["characters"] = new Map();
  for (const [text, forms] of outputs) {
    const byForm: Partial<Record<Form, number>> = {};
    for (const [form, at] of forms) byForm[form] = scores[at]!;
    characters.set(text, byForm);
  }
  return { characters, notWriting: scores[none] ?? 0 };
}

function outputsByCharacter(manifest: Manifest): Outputs {
  const outputs = outputsOf(manifest);
  return [...new Set(allGlyphs().map(({ text }) => text))].flatMap((text): Outputs => {
    const own = FORMS.map((form) => outputs.get(notation({ text, form })));
    const any = own.find((output) => output !== undefined);
    if (any === undefined) return [];
    return [[text, formsOf(text).map((form) => [form, own[FORMS.indexOf(form)] ?? any])]];
  });
}
