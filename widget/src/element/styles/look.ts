import { css } from "lit";

/** The calm look, and the side of the writing hand. */
export const look = css`
  .read .icon { display: none; }

  .frame[data-look="calm"] {
    --background: var(--mashq-background, #eef0f2);
    --text: var(--mashq-text, #1f2933);
    --quiet: var(--mashq-quiet, #56626e);
    --accent: var(--mashq-accent, #2b5672);
    --good: var(--mashq-good, #23694a);
    --star: var(--mashq-star, #d9ad4a);
    --guide: var(--mashq-guide, #dde6ec);
    --ink-blue: var(--mashq-ink-blue, #1d3f7a);
    --radius: var(--mashq-radius, 10px);
    --glad: var(--good);
  }
  .frame[data-look="calm"]:not(:lang(ar)) { font-family: var(--mashq-font, system-ui, sans-serif); }
  [data-look="calm"] :is(.mascot, .confetti, .tries svg),
  [data-look="calm"] .speech .bubble::before { display: none; }
  [data-look="calm"] :is(.step, .stars .won) { animation: none; }
  [data-look="calm"] .stars > span { margin: 0; font-size: 0.8em; rotate: none; }
  [data-look="calm"] .show { --face: var(--accent); }
  [data-look="calm"] .speech { gap: 0.2em; }
  [data-look="calm"] .read { min-height: var(--target); color: var(--accent); }
  [data-look="calm"] .read .icon { display: inline-flex; }
  [data-look="calm"] .tries .icon {
    width: 0.6em;
    height: 0.6em;
    margin: 0.15em;
    border: 2px solid var(--quiet);
    border-radius: 50%;
  }
  [data-look="calm"] .tries .left .icon { background: var(--quiet); }

  .hand { display: none; }
  .hand[aria-pressed="true"] { --face: var(--guide); border-color: var(--accent); color: var(--accent); }
  .frame[dir="ltr"] > * { direction: ltr; }
  .frame[dir="rtl"] > * { direction: rtl; }

  /* Where the model stands beside the board, the hand picks its side, and the language does not. */
  @container ((not (max-aspect-ratio: 1)) and (not (max-width: 540px))) {
    .hand { display: inline-flex; }
    .frame[data-hand="right"] { direction: ltr; }
    .frame[data-hand="left"] { direction: rtl; }
  }
  @container (max-width: 540px) and (max-height: 430px) {
    .frame[data-hand="right"] { direction: ltr; }
    .frame[data-hand="left"] { direction: rtl; }
  }
`;
