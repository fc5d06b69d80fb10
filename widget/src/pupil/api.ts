import type { Attempt, Exercise, Ink } from "../../../sdk/src/core";
import { requestJson, ServerError } from "../common/bearer";

/** Where the pupil's grade stands. Each `score` but the gradebook's runs from 0 to 1. */
export type Grade = (
  | { state: "new" | "saved" | "trial" }
  | {
      state: "waiting" | "checking" | "sent" | "refused" | "replaced" | "ungraded";
      score: number;
      /** As the gradebook shows it, in its own points. */
      held?: { score: number; maximum: number };
    }
) & { teacher?: { score: number | null; comment: string } };

export interface Edition {
  version: number;
  exercise: Exercise;
}

/** Every page writes a run of its own, which may go on from part of another. */
export interface RunName {
  run: number;
  resumes: { run: number; length: number } | null;
}

export interface Work extends RunName {
  queue: string;
  /** Null for an anonymous visitor, whose writing is not stored. */
  handInToken: string | null;
  language: string;
  /** The server's time, in seconds. */
  now: number;
  history: Attempt[];
  /** What this run uses, and what the next one will. */
  current: Edition;
  newest: Edition;
  grade: Grade;
}

export interface HandIn extends Attempt, RunName {
  /** Lets the server count it once, however often it is sent. */
  key: string;
  version: number;
  ink: Ink | null;
  /** By the server's clock, in seconds. */
  at: number;
}

export interface Receipt {
  grade: Grade;
  /** The run as the server counts it. */
  history: Attempt[];
}

export const fetchWork = (token: string) => requestJson<Work>("/api/work", { token });
export const fetchGrade = (token: string) => requestJson<Grade>("/api/grade", { token });
export const handIn = (token: string, content: HandIn) =>
  requestJson<Receipt>("/api/attempts", { token, content });

export function isRefusal(error: unknown): error is ServerError {
  return error instanceof ServerError && error.kind === "refusal";
}

/** Why a request that may yet succeed has not. */
export function hindrance(error: unknown): "offline" | "trouble" {
  return error instanceof ServerError && error.kind === "offline" ? "offline" : "trouble";
}
