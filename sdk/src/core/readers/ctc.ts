/** Arithmetic on the network's output: a row of probabilities for each step, in writing order. */
export interface Steps {
  rows: Float32Array[];
  blank: number;
}

/** The log of the probability of these labels, summed over every way to align them. */
export function logLikelihood({ rows, blank }: Steps, labels: readonly number[]): number {
  // `on[i]` ends in label i, and `after[i]` in a blank that follows the first i labels.
  const on = new Float64Array(labels.length);
  const after = new Float64Array(labels.length + 1);
  after[0] = 1;
  for (const row of rows) {
    for (let index = labels.length - 1; index >= 0; index--) {
      const label = labels[index]!;
      const straightOn = index > 0 && labels[index - 1] !== label ? on[index - 1]! : 0;
      after[index + 1] = (after[index + 1]! + on[index]!) * row[blank]!;
      on[index] = (on[index]! + after[index]! + straightOn) * row[label]!;
    }
    after[0] *= row[blank]!;
  }
  return Math.log(after[labels.length]! + (on.at(-1) ?? 0));
}

/** The likeliest label of each step, without repeats and blanks. */
export function bestPath({ rows, blank }: Steps): number[] {
  const best = rows.map((row) => row.indexOf(Math.max(...row)));
  return best.filter((label, step) => label !== blank && label !== best[step - 1]);
}

/** The step at which each label is seen most clearly, keeping them in order. */
export function peaks({ rows }: Steps, labels: readonly number[]): number[] {
  type Path = { score: number; steps: number[] };
  const best: Path[] = [{ score: 0, steps: [] }];
  for (const [step, row] of rows.entries()) {
    for (let index = Math.min(labels.length, best.length) - 1; index >= 0; index--) {
      const before = best[index]!;
      const score = before.score + Math.log(row[labels[index]!]!);
      const rival = best[index + 1];
      if (!rival || score > rival.score)
        best[index + 1] = { score, steps: [...before.steps, step] };
    }
  }
  return best.at(-1)!.steps;
}
