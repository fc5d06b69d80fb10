import { css } from "lit";

/** The prompts of the drills, and the ruled lines of a phrase or a row. */
export const drills = css`
  .model .letters {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    column-gap: 0.12em;
    font-size: min(62cqh / var(--lines), 100cqw / (var(--letters) / var(--lines) * 1.3 + 0.3));
    line-height: 1.4;
  }
  .plus { color: var(--quiet); font-family: system-ui, sans-serif; font-size: 0.5em; }
  .letter.given { color: var(--text); }
  .hole {
    display: inline-block;
    width: 0.55em;
    height: 0.7em;
    margin-inline: 0.04em;
    border: max(2px, 0.04em) dashed var(--accent);
    border-radius: 0.14em;
    background: color-mix(in srgb, var(--star) 30%, var(--surface));
    vertical-align: -0.14em;
  }

  .series {
    --line: 1.9em;
    --seat: calc(var(--line) * 0.65);
    display: flex;
    flex: none;
    flex-wrap: wrap;
    column-gap: 0.35em;
    padding-inline: 0.4em;
    border-radius: calc(var(--radius) * 0.6);
    background:
      linear-gradient(transparent var(--seat), var(--baseline) 0 calc(var(--seat) + 1px), transparent 0) 0 0 / 100% var(--line) local,
      var(--paper);
    box-shadow: 0 0 0 2px var(--edge);
    color: var(--text);
    font-family: var(--naskh);
    font-size: clamp(1rem, min(6.5cqh, 135cqw / var(--letters)), 2.6rem);
    line-height: var(--line);
    white-space: nowrap;
  }
  .place, .part { display: flex; flex: none; height: var(--line); }
  .part { padding-inline: 0.08em; border-radius: 0.25em; }
  .part.right { color: var(--good); }
  .part.missed { color: var(--fix); }
  .part.current { background: color-mix(in srgb, var(--star) 30%, transparent); }
  .part.current.open { color: var(--accent); }
  .part .gap { width: 1.6em; height: var(--seat); border-bottom: 2px dotted var(--quiet); }
  .own { width: calc(var(--line) * var(--aspect)); height: var(--line); overflow: visible; fill: var(--ink-blue); }

  .series.row {
    flex-wrap: nowrap;
    column-gap: 0.1em;
    padding: 0 0.15em 0.45em;
    background-repeat: no-repeat;
    font-size: clamp(0.9rem, min(5.6cqh, 9cqw, 150cqw / var(--parts) / (var(--letters) + 1)), 2.2rem);
  }
  .row .place { position: relative; flex: 1 1 0; min-width: 0; }
  .row .part { flex: 1; justify-content: center; min-width: 0; }
  .row .gap { max-width: 70%; }
  .row .own { max-width: 100%; }
  .series .stars { position: absolute; inset: auto 0 -0.95em; justify-content: center; font-size: 0.36em; }
  .series .stars .icon { width: 1.2em; height: 1.2em; }

  /* The board keeps half the screen, and a phrase that needs more than the rest scrolls. */
  .work > .series.phrase { flex: 0 1 auto; min-height: var(--line); overflow: auto; scrollbar-width: none; }
  .work > .series.phrase + .desk { flex: 1 0 min(51cqh, 100% - 3.5rem); }

  /* On a phone the prompt gives up some height too. */
  @container (max-width: 540px) and (min-height: 431px) {
    .frame:has(.work > .series) { --prompt: clamp(46px, 26cqh - 102px, 7rem); }
    .work:has(> .series) { gap: calc(var(--gap) + 1px); }
    .work > .series.phrase {
      --line: 1.65em;
      font-size: clamp(1.1rem, 150cqw / var(--letters), 10cqh - 39px);
    }
    .work > .series.row { font-size: clamp(0.8rem, 150cqw / var(--parts) / (var(--letters) + 1), 8cqh - 31px); }
  }
  /* With room for one line only, that line slides, so the words just written stay in view. */
  @container (max-width: 540px) and (max-height: 620px) {
    .work > .series.phrase { flex: none; flex-wrap: nowrap; overflow-y: hidden; }
  }
  @container (max-height: 490px) {
    .series.phrase { --line: 1.7em; font-size: clamp(0.8rem, 110cqw / var(--letters), 1.1rem); }
  }

  .summary li:has(.series) { height: auto; max-width: 100%; padding: 0.5em; }
  .summary .series { flex: 0 1 auto; min-width: 0; font-size: 1.4em; }
  .summary .series.row { width: calc(var(--parts) * (var(--letters) * 0.5em + 1.3em)); }
`;
