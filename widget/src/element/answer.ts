import type { Board, Ink, Issue, Item, Verdict } from "../../../sdk/src/core";
import { referenceFor } from "../../../sdk/src/core";
import { fillsGap, isMark, isTap, type Mending, mendingOf } from "./board/mending";
import type { Line, Sketch } from "./board/sketch";

/** Writing that has been judged, and how it may be worked on. */
export class Answer {
  /** The one correction or tip that is given. */
  readonly issue: Issue | null;

  constructor(
    readonly item: Item,
    readonly ink: Ink,
    readonly verdict: Verdict,
    private readonly lines: readonly Line[],
  ) {
    this.issue = verdict.issues[0] ?? null;
  }

  /** What is still to do of a correction to the dots, while the ink that it is about is there. */
  mendingOn({ lines, board }: Sketch): Mending | null {
    const { issue } = this;
    const mend = issue && "mend" in issue ? issue.mend : null;
    if (!board || !mend || mend.add.length + mend.erase.length === 0) return null;
    return mendingOf(mend, this.lines, lines, board);
  }

  /** Whether the line adds to this writing, and is not a fresh start. */
  accepts(line: Line, board: Board): boolean {
    const { issue, lines } = this;
    const roles = referenceFor(this.item, { harakat: true }).strokes.map(({ role }) => role);
    // A zero is itself no more than a tap.
    if (!roles.includes("body")) return false;
    if (isTap(line, board)) return true;
    if (roles.some((role) => role !== "body") && isMark(line, lines, board)) return true;
    return issue !== null && fillsGap(line, issue, lines, board);
  }
}
