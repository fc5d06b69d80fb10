import type { Ink } from "../ink/ink";
import type { Network } from "../readers/network";
import type { Reading } from "../verdict/verdict";
import { type Belief, believe, type CharacterSet, likeliestForm } from "./belief";

export function recognizeCharacter(ink: Ink, set: CharacterSet, network: Network): Reading {
  return readingOf(believe(ink, set, network), set);
}

export function readingOf(belief: Belief, set: CharacterSet): Reading {
  let reading: Reading = { text: null, form: null, confidence: belief.notWriting };
  for (const [text, candidate] of belief.candidates) {
    if (candidate.probability <= reading.confidence) continue;
    const form = set === "forms" ? likeliestForm(candidate) : "isolated";
    reading = { text, form, confidence: candidate.probability };
  }
  return { ...reading, confidence: Math.round(reading.confidence * 1e4) / 1e4 };
}
