import { css } from "lit";

export const controls = css`
  .icon { display: inline-flex; flex: none; width: 1.35em; height: 1.35em; }
  .icon svg { width: 100%; height: 100%; stroke-width: 2.4; }
  [dir="rtl"] :is(.next:not(.last), .skip, .undo) .icon { scale: -1 1; }

  button {
    --face: var(--surface);
    --side: var(--edge);
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    min-width: var(--target);
    height: var(--target);
    padding: 0;
    border: 2px solid transparent;
    border-radius: calc(var(--radius) * 0.7);
    background: var(--face);
    box-shadow: 0 3px 0 var(--side);
    color: inherit;
    font: inherit;
    white-space: nowrap;
    cursor: pointer;
    touch-action: manipulation;
    user-select: none;
    -webkit-user-select: none;
    transition: translate 0.08s, box-shadow 0.08s;
  }
  button:active { translate: 0 2px; box-shadow: 0 1px 0 var(--side); }
  button[aria-disabled] { opacity: 0.45; box-shadow: none; translate: none; cursor: default; }
  :focus-visible { outline: 3px solid var(--text); outline-offset: 2px; }
  @media (hover: hover) {
    button:hover:not([aria-disabled]) { border-color: var(--side); }
  }

  .primary, .listen, .show, :is(.camera, .eraser)[aria-pressed="true"] {
    --face: var(--accent);
    --side: color-mix(in srgb, var(--face) 70%, black);
    color: white;
  }
  .primary, .secondary { height: var(--action); }
  .primary { min-width: 8em; padding-inline: 0.8em; font-size: 1.25em; box-shadow: 0 4px 0 var(--side); }
  .primary .icon svg { stroke-width: 3; }
  .check { --face: var(--good); }
  .secondary { padding-inline: 0.7em; color: var(--quiet); }
  .minor { flex-direction: column; gap: 0; padding-inline: 3px; border-color: var(--edge); box-shadow: none; color: var(--quiet); font-size: 12px; line-height: 1.15; }
  .minor .icon { font-size: 14px; }
  .spell, .neater { border-color: var(--accent); color: var(--accent); }
  .listen, .show { border-radius: 50%; }
  .show { --face: var(--fix); }
  .show svg { fill: currentColor; }

  .read, .read:active { --side: transparent; height: auto; border: 0; background: none; }

  .colour {
    border: 6px solid transparent;
    border-radius: 50%;
    background: var(--side) padding-box;
    box-shadow: none;
    color: transparent;
    font-size: 0.8em;
  }
  .colour:active { box-shadow: none; }
  .colour[aria-pressed="true"], .palette {
    border: 3px solid var(--side);
    box-shadow: inset 0 0 0 3px var(--surface);
    color: white;
  }
  .blue { --side: var(--ink-blue); }
  .green { --side: var(--ink-green); }
  .pink { --side: var(--ink-pink); }
  .purple { --side: var(--ink-purple); }

  @media (forced-colors: active) {
    .colour { forced-color-adjust: none; }
    [aria-pressed="true"] { outline: 2px solid Highlight; }
  }
`;
