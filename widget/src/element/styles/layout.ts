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
      / clamp(9rem, 23cqw, 19rem) minmax(0, 1fr) auto auto;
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
  .desk { grid-area: desk; position: relative; display: grid; margin: 3px 3px 4px; }
  .tools { grid-area: tools; display: grid; align-content: space-between; max-height: 28rem; }
  .speech { grid-area: speech; }
  .actions { grid-area: actions; display: flex; align-items: center; gap: 10px; }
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
    .skip .label { display: none; }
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
        "tools tools" auto
        "speech actions" auto
        / minmax(0, 1fr) auto;
    }
    .prompt { flex-direction: row; align-items: center; gap: 0.6em; padding: 0.2em 0.8em; }
    .prompt img { flex: none; width: auto; max-width: 24%; height: 90%; }
    .model { align-self: stretch; }
    .caption { min-height: 0; max-width: 30%; }
    .tools { display: flex; justify-content: space-between; width: min(100%, 32rem); margin-inline: auto; }
    .summary { grid-area: 2 / 1 / 5 / -1; }
  }

  /* A phone, upright. */
  @container (max-width: 540px) {
    .frame {
      --action: 52px;
      --bubble: 72px;
      --mascot: 54px;
      --gap: 8px;
      grid-template:
        "top" auto
        "prompt" clamp(60px, 14cqh, 8rem)
        "desk" minmax(0, 1fr)
        "tools" auto
        "speech" auto
        "actions" auto
        / minmax(0, 1fr);
      padding-block-end: 12px;
      font-size: 1rem;
    }
    .top { flex-wrap: wrap; gap: 0 6px; }
    ::slotted([slot="status"]) { order: 1; width: 100%; max-width: none; }
    .helpers { --target: 44px; gap: 6px; }
    .caption { font-size: 1.05em; }
    .pictured .caption { display: none; }
    .tools { flex-wrap: wrap; }
    .bubble { font-size: 1em; }
    .primary { flex: 1; }
  }

  /* A small box, or a page zoomed far in. */
  @container (max-width: 540px) and (max-height: 530px) {
    .frame {
      --action: 44px;
      --bubble: 44px;
      --gap: 6px;
      grid-template:
        "top top top" auto
        "prompt desk desk" minmax(0, 1fr)
        "tools tools tools" auto
        "speech speech actions" auto
        / 100px minmax(0, 1fr) auto;
      padding-block-end: 8px;
      font-size: 0.85rem;
    }
    .prompt { flex-direction: column; gap: 0; padding: 2px 2px 8px; }
    .prompt img { flex: 1 1 0; max-width: 100%; }
    .caption, .speech button, .bubble::before, .bubble .icon, .label { display: none; }
    .actions { gap: 6px; }
    .primary { min-width: 54px; }
    .summary { grid-area: 2 / 1 / 4 / -1; }
  }
`;
