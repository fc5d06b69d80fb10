import { css } from "lit";

export const boardStyles = css`
  :host {
    display: block;
    position: relative;
    isolation: isolate;
    cursor: crosshair;
    user-select: none;
    -webkit-user-select: none;
    -webkit-touch-callout: none;
    forced-color-adjust: none;
    direction: ltr;
  }
  .paper, svg, ::slotted(*) {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: var(--radius);
  }
  .paper {
    background: var(--paper);
    box-shadow: 0 0 0 3px var(--board-edge, var(--edge)), 0 6px 0 1px var(--board-edge, var(--edge));
  }
  .off-track { --board-edge: var(--fix); }
  svg { pointer-events: none; stroke-linecap: round; stroke-linejoin: round; }
  /* Its own layer, so that ink and the demonstration do not repaint each other. */
  .ink { will-change: transform; }

  .rule, .baseline { vector-effect: non-scaling-stroke; stroke-width: 2; }
  .rule { stroke: var(--baseline); opacity: 0.55; stroke-dasharray: 2 9; }
  .baseline { stroke: var(--baseline); }

  .blue { fill: var(--ink-blue); }
  .green { fill: var(--ink-green); }
  .pink { fill: var(--ink-pink); }
  .purple { fill: var(--ink-purple); }
  .fading { opacity: 0.2; }
  .rubbing { fill: none; stroke: var(--text); opacity: 0.12; }

  .track { fill: none; stroke: var(--guide); }
  .lit { fill: none; stroke: var(--accent); opacity: 0.16; }
  .cleared { fill: none; stroke: var(--paper); }
  .filled { fill: none; stroke: var(--good); opacity: 0.3; }
  .strayed { fill: none; stroke: var(--fix); opacity: 0.5; }
  .track-middle { fill: none; stroke: var(--accent); opacity: 0.7; }
  .start { fill: var(--good); stroke: white; }
  .start-halo { fill: var(--good); opacity: 0.22; }
  .arrow { fill: var(--good); stroke: white; stroke-width: 0.3; paint-order: stroke; }

  .demonstration .written, .demonstration .nib { fill: none; opacity: 0; }
  .nibbed { opacity: 0.62; }
  .demonstration .written {
    stroke: var(--accent);
    stroke-dasharray: 1 2;
    animation: write var(--lasts) var(--begin) ease-in-out forwards;
  }
  .demonstration .nib {
    stroke: var(--fix);
    stroke-dasharray: 0 2;
    animation: lead var(--lasts) var(--begin) ease-in-out;
  }
  .demonstration { animation: leave 0.6s calc(var(--ends) + 0.9s) forwards; }
  @keyframes write {
    from { opacity: 1; stroke-dashoffset: 1; }
    to { opacity: 1; stroke-dashoffset: 0; }
  }
  @keyframes lead {
    from { opacity: 1; stroke-dashoffset: 0; }
    to { opacity: 1; stroke-dashoffset: -1; }
  }
  @keyframes leave { to { opacity: 0; } }

  .marks { animation: arrive 0.25s; }
  .ghost, .pointer { fill: none; stroke: var(--good); }
  g:has(> .marks > .to-copy) > path { opacity: 0.35; }
  .stretch { fill: none; stroke: var(--good); }
  .stretch .halo { opacity: 0.3; mix-blend-mode: darken; }
  .stretch.fault { stroke: var(--fix); }
  .stretch.tip .halo { stroke: var(--star); opacity: 0.5; }
  .badge-letter { fill: none; stroke: white; }
  .ring { fill: var(--fix); fill-opacity: 0.09; stroke: var(--fix); }
  .badge, .remove circle { fill: var(--fix); }
  .add circle { fill: var(--good); }
  .add *, .remove * { stroke: white; stroke-width: 0.26; }
  text { fill: white; text-anchor: middle; dominant-baseline: central; }
  @keyframes arrive { from { opacity: 0; } }

  @media (prefers-reduced-motion: reduce) {
    .demonstration .written { animation: none; opacity: 1; }
    .demonstration .nib, .marks { animation: none; }
    .demonstration { animation-timing-function: step-end; }
  }
`;
