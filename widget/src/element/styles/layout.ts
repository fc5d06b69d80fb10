import { css } from "lit";

/** Where things go, by the element's own size. The wide layout comes first. */
export const layout = css`
  .frame {
    --target: 44px;
    --action: 58px;
    --bubble: 66px;
    --mascot: 72px;
    --gap: 12px;
    display: grid;
    grid-template:
      "top top top top" auto
      "prompt desk desk tools" minmax(0, 1fr)
      "speech speech actions actions" auto
      / clamp(10.5rem, 23cqw, 19rem) minmax(0, 1fr) auto auto;
    gap: var(--gap) calc(var(--gap) + 2px);
    height: 100%;
    padding: calc(var(--gap) - 2px) calc(var(--gap) + 2px);
  }
  .top { grid-area: top; display: flex; align-items: center; gap: 0 8px; min-height: var(--target); }
  ::slotted([slot="status"]) { max-width: 45cqw; color: var(--text); font-size: 0.8em; }
  .prompt {
    grid-area: prompt;
    display: flex;
    flex-direction: column;
    gap: 0.4em;
    min-height: 0;
    padding: 0.6em 0.6em 0.9em;
  }
  .prompt img { flex: 1 1 0; width: 100%; }
  .model { flex: 1 1 0; min-width: 0; }
  .caption { min-height: 2.15em; }
  .helpers { --target: 54px; }
  .work { grid-area: desk; display: flex; flex-direction: column; gap: calc(var(--gap) + 3px); min-width: 0; min-height: 0; margin: 3px 3px 4px; }
  .desk { position: relative; display: grid; flex: 1; }
  .tools { grid-area: tools; display: grid; align-content: space-between; max-height: 28rem; }
  .speech { grid-area: speech; }
  .actions { grid-area: actions; display: flex; align-items: center; gap: 10px; }
  .settling { pointer-events: none; }
  .palette { display: none; }
  .summary { grid-area: 2 / 1 / 3 / -1; min-height: 0; }
  .notice { grid-area: 2 / 1 / -1 / -1; }

  @container (min-width: 700px) and (min-height: 680px) {
    .frame { --target: 52px; --action: 68px; --bubble: 80px; --mascot: 92px; --gap: 16px; font-size: 1.3rem; }
    .helpers { --target: 64px; }
  }

  /* A phone on its side. */
  @container (max-height: 490px) {
    .frame { --action: 48px; --bubble: 50px; --mascot: 50px; --gap: 8px; font-size: 0.95rem; }
    .tools { grid-template-rows: repeat(4, auto); grid-auto-flow: column; column-gap: 4px; }
    .helpers { --target: 44px; }
    .prompt { gap: 0; padding-block: 0.2em 0.6em; }
  }

  @container (max-width: 820px) {
    .helpers { --target: 44px; }
    .secondary { min-width: var(--action); }
    .primary { min-width: 6.5em; }
  }

  /* Upright. */
  @container (max-aspect-ratio: 1) or (max-width: 540px) {
    .frame {
      grid-template:
        "top top" auto
        "prompt prompt" clamp(64px, 15cqh, 11rem)
        "desk desk" minmax(0, 1fr)
        "speech speech" auto
        "tools actions" auto
        / auto minmax(0, 1fr);
    }
    .prompt { flex-direction: row; align-items: center; gap: 0.6em; padding: 0.2em 0.8em; }
    .prompt img { flex: none; width: auto; max-width: 24%; height: 90%; }
    .model { align-self: stretch; }
    .helpers { flex-wrap: nowrap; }
    .caption { min-height: 0; max-width: 30%; }
    .meaning { flex: 0 1 auto; max-width: 25%; }
    .tools { display: flex; align-self: center; gap: 4px; }
    .frame:has(.choice) .tools { display: none; }
    .actions { justify-content: end; }
    .actions:not(.choice) .secondary .label { display: none; }
    .summary { grid-area: 2 / 1 / 4 / -1; }
  }

  /* A phone, upright. The tools share a row with Check, which leaves the board half the screen. */
  @container (max-width: 540px) {
    .frame {
      --action: clamp(44px, 7.5cqh, 54px);
      --bubble: clamp(46px, 9cqh, 72px);
      --mascot: clamp(44px, 7cqh, 54px);
      --gap: clamp(5px, 1cqh, 8px);
      --prompt: clamp(54px, 26cqh - 76px, 8rem);
      grid-template:
        "top top" auto
        "prompt prompt" var(--prompt)
        "desk desk" minmax(0, 1fr)
        "speech speech" auto
        "tools actions" auto
        / auto minmax(0, 1fr);
      column-gap: 0;
      padding-block-end: calc(var(--gap) + 2px);
      font-size: clamp(0.8rem, 2.4cqh, 1rem);
    }
    .top { flex-wrap: wrap; gap: 0 6px; }
    ::slotted([slot="status"]) { order: 1; width: 100%; max-width: none; }
    .prompt { gap: 4px; padding-inline: 6px; }
    .helpers { gap: 4px; }
    .caption { font-size: 1.05em; }
    :is(.pictured, .dictation, :has(> .meaning)) > .caption { display: none; }
    .pictured .model:has(.veil) .veil { display: none; }
    .tools { gap: 3px; margin-inline-end: 6px; }
    .colour { display: none; }
    .palette { display: inline-flex; }
    .bubble { font-size: 1.05em; }
    .bubble:lang(ar) p { font-size: 1.1em; line-height: 1.35; }
    .bubble .icon { display: none; }
    .actions { gap: 6px; }
    .primary { flex: 1; min-width: 44px; padding-inline: 0.3em; }
    .actions:not(.choice) .secondary { padding: 0; }
    .actions:not(.choice):has(.secondary) .label { display: none; }
  }

  /* A small box, or a page zoomed far in. */
  @container (max-width: 540px) and (max-height: 430px) {
    .frame {
      grid-template:
        "top top top" auto
        "prompt desk desk" minmax(0, 1fr)
        "speech speech speech" auto
        "tools tools actions" auto
        / 104px 88px minmax(0, 1fr);
    }
    .prompt { flex-direction: column; gap: 0; margin-inline-end: 4px; padding: 2px 2px 4px; }
    .prompt img { flex: 1 1 0; max-width: 100%; }
    .helpers { flex-wrap: wrap; gap: 2px; }
    .caption, .meaning { display: none; }
    .summary { grid-area: 2 / 1 / 3 / -1; }
    .frame:has(.choice, .summary) .actions { grid-column: 1 / -1; }
  }
`;
