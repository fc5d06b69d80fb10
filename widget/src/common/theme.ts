import { css } from "lit";

/** Every `--mashq-` property that a page may set, with its default. */
export const theme = css`
  :host {
    display: block;
    box-sizing: border-box;
    width: 100%;
    height: var(--mashq-height, min(100svh - 1rem, max(35rem, 50svh + 14rem)));
    min-height: 19rem;
    container-type: size;
  }
  @media (orientation: portrait) {
    :host { height: var(--mashq-height, min(100svh - 1rem, max(58rem, 50svh + 30rem))); }
  }
  :host([hidden]) { display: none; }
  *, *::before, *::after { box-sizing: border-box; }
  p { margin: 0; }

  .frame {
    --background: var(--mashq-background, linear-gradient(#d9f1fb, #fff4dc));
    --surface: var(--mashq-surface, #fff);
    --text: var(--mashq-text, #2b2950);
    --quiet: var(--mashq-quiet, #625f82);
    --accent: var(--mashq-accent, #5b45d6);
    --good: var(--mashq-good, #14803c);
    --fix: var(--mashq-fix, #c9480b);
    --star: var(--mashq-star, #ffc531);
    --paper: var(--mashq-paper, #fffefa);
    --baseline: var(--mashq-baseline, #5f9bcf);
    --guide: var(--mashq-guide, #e6e1fb);
    --ink-blue: var(--mashq-ink-blue, #1f5fd6);
    --ink-green: var(--mashq-ink-green, #0b8577);
    --ink-pink: var(--mashq-ink-pink, #d92b7f);
    --ink-purple: var(--mashq-ink-purple, #7d3cd1);
    --radius: var(--mashq-radius, 22px);
    --edge: color-mix(in srgb, var(--text) 13%, var(--surface));
    --glad: color-mix(in srgb, var(--good) 55%, #6fff9f);
    --naskh: "Mashq Naskh", "Mashq Round", serif;

    background: var(--background);
    border-radius: var(--radius);
    color: var(--text);
    font: 500 1.125rem / 1.3 var(--mashq-font, "Mashq Round", "Mashq Naskh", sans-serif);
    font-synthesis: none;
    letter-spacing: normal;
    text-align: start;
    text-transform: none;
    white-space: normal;
    -webkit-tap-highlight-color: transparent;
  }

  @media (prefers-reduced-motion: reduce) {
    *, *::before, *::after { animation: none !important; transition: none !important; }
  }
`;
