import type { Board, Ink, Issue, Item, Mend, Verdict } from "../../../sdk/src/core";
import { distance, leastBy, referenceFor } from "../../../sdk/src/core";
import { fillsGap, isMark, isTap, type Mending, mendingOf, middleOf } from "./board/mending";
import type { Line, Sketch } from "./board/sketch";

/** Writing that has been judged, and how it may be worked on. */
export class Answer {
  /** The one correction or tip that is given. */
  readonly issue: Issue | null;
  private readonly mend: Mend | null;

  constructor(
    readonly item: Item,
    readonly ink: Ink,
    readonly verdict: Verdict,
    private readonly lines: readonly Line[],
  ) {
    this.issue = verdict.issues[0] ?? null;
    this.mend = this.issue && mendFor(this.issue, ink);
  }

  /** Whether any of this writing is still on the board. */
  isOn({ lines }: Sketch): boolean {
    return lines.some((line) => this.lines.includes(line));
  }

  /** What is still to do of a correction to the dots or harakat, while the ink that it is about is there. */
  mendingOn({ lines, board }: Sketch): Mending | null {
    const { mend } = this;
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

/** A harakah that is wrong or spare is taken off as a spare dot is. */
function mendFor(issue: Issue, { strokes }: Ink): Mend | null {
  if ("mend" in issue) return issue.mend ?? null;
  if (issue.code !== "harakah-wrong" && issue.code !== "harakah-extra") return null;
  const erase = issue.place.map((mark) =>
    leastBy([...strokes.keys()], (at) => distance(middleOf(strokes[at]!), middleOf(mark))),
  );
  return { erase, add: [] };
}
