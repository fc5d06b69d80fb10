import type { Confusion } from "../../../../sdk/src/core";

/** What the class page shows. With nothing set, the whole class. */
export interface View {
  pupil?: number;
  /** The label of a column of the heat map, or empty for them all. */
  column?: string;
  flagged?: true;
  /** Items to practise, and the one confusion behind them, if there is just one. */
  practice?: { items: string[]; confusion?: Confusion };
  course?: true;
  /** One pupil's report, or everyone's. */
  reports?: number | "all";
  editing?: true;
}

interface Entry {
  view?: View;
  /** How many of the page's own entries lie behind it. */
  depth?: number;
}

/** Keeps the view in the browser's history, so that Back and Reload stay in the activity. */
export class Navigation {
  private isGoingBack = false;

  /** `mayLeave` is asked when the browser's own buttons are used. */
  constructor(
    private readonly arrive: (view: View) => void,
    private readonly mayLeave: () => Promise<boolean>,
  ) {}

  get stored(): View | undefined {
    return (history.state as Entry | null)?.view;
  }

  get depth(): number {
    return (history.state as Entry | null)?.depth ?? 0;
  }

  listen(current: () => View, signal: AbortSignal): void {
    const onPop = async () => {
      const wasAsked = this.isGoingBack;
      this.isGoingBack = false;
      if (wasAsked || (await this.mayLeave())) this.arrive(this.stored ?? {});
      else this.push(current());
    };
    addEventListener("popstate", onPop, { signal });
  }

  push(view: View): void {
    history.pushState({ ...history.state, view, depth: this.depth + 1 }, "");
    this.arrive(view);
  }

  replace(view: View): void {
    history.replaceState({ ...history.state, view }, "");
    this.arrive(view);
  }

  /** A second press must not go on, out of the activity. */
  back(): void {
    if (this.isGoingBack) return;
    this.isGoingBack = this.depth > 0;
    if (this.isGoingBack) history.back();
    else this.replace({});
  }
}
