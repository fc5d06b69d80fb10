import { html, nothing } from "lit";
import { say, text } from "../text";
import type { Pupil } from "./report";

/** Says so when the grade is not that of a finished run. */
export function runState({ run, writtenAt }: Pupil): unknown {
  if (run?.ended) return nothing;
  const { notStarted, unfinished } = text.class;
  const state =
    run && writtenAt ? say(unfinished, { done: run.done, total: run.total }) : notStarted;
  return html`<span class="hint">${state}</span>`;
}
