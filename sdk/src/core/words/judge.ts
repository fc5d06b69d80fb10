import type { Ink } from "../ink";
import type { Item } from "../item";
import type { Network } from "../network";
import type { Reading, Rules, Verdict } from "../verdict";

export function recognizeWord(_ink: Ink, _network: Network): Reading {
  throw new Error("The word model is not built.");
}

export function gradeWord(_item: Item, _ink: Ink, _rules: Rules, _network: Network): Verdict {
  throw new Error("The word model is not built.");
}
