import { css } from "lit";

/** The colours come from the exercise's theme. Whatever has a z-index rises above the ink. */
export const airStyles = css`
  :host { display: block; pointer-events: none; --skin: #ffd34f; --skin-line: #9a6200; }
  *, *::before { box-sizing: border-box; }
  p, ol { margin: 0; padding: 0; }

  .window, .panel, .warm-up, .hints { position: absolute; inset: 0; border-radius: inherit; }
  .window { overflow: hidden; }
  .picture { position: absolute; }
  video { width: 100%; height: 100%; scale: -1 1; }
  .picture::after {
    content: "";
    position: absolute;
    inset: -1px;
    background: color-mix(in srgb, var(--paper) 70%, transparent);
    box-shadow: inset 0 0 22px 18px var(--paper);
  }

  .hand { stroke-linecap: round; stroke-linejoin: round; fill: none; overflow: visible; }
  .outline { stroke: var(--skin-line); stroke-width: 17; }
  .skin { stroke: var(--skin); stroke-width: 11.5; }
  .palm { fill: var(--skin); stroke: var(--skin-line); stroke-width: 3; }
  .cover { fill: var(--skin); }
  .arrow { stroke: var(--accent); stroke-width: 8; }

  .cursor {
    position: absolute;
    z-index: 6;
    inset: -26px auto auto -26px;
    width: 52px;
    height: 52px;
    will-change: transform;
    contain: layout size;
    color: var(--accent);
  }
  .cursor * { position: absolute; }
  .cursor > svg { width: 100%; height: 100%; }
  .cursor circle { fill: none; stroke: currentColor; }
  .cursor .halo { stroke: white; stroke-width: 8; }
  .cursor .nib { stroke-width: 3.5; stroke-dasharray: 4 5.4; stroke-linecap: round; }
  .cursor .hold {
    stroke: var(--good);
    stroke-width: 7;
    stroke-dasharray: var(--hold, 0) 1;
  }
  .cursor .icon { display: none; inset: -14px auto auto 27px; width: 38px; height: 38px; }
  .cursor .icon svg { fill: var(--star); stroke: var(--text); stroke-width: 1.5; }
  .cursor.writing .icon { display: block; }
  .cursor.writing :is(.nib, .halo) { scale: 0.5; fill: currentColor; stroke-dasharray: none; }
  .cursor .hand { display: none; inset: 11px; width: 30px; height: 30px; }
  .cursor.open .hand { display: block; }
  .cursor.open .nib { display: none; }
  .cursor.open .halo { scale: 1.85; fill: white; stroke: var(--edge); stroke-width: 3; }

  .warm, .cameras, .legend { position: absolute; z-index: 5; pointer-events: auto; }
  .warm { top: 8px; left: 8px; --face: var(--star); --side: var(--skin-line); border-radius: 50%; }
  .warm .icon { animation: wave 1.2s 3; }
  .cameras {
    top: 8px;
    right: 8px;
    display: grid;
    place-items: center;
    width: var(--target);
    height: var(--target);
    border-radius: 50%;
    background: var(--surface);
    box-shadow: 0 0 0 2px var(--edge);
  }
  .cameras select { position: absolute; inset: 0; width: 100%; opacity: 0; cursor: pointer; }
  .cameras:has(:focus-visible) { outline: 3px solid var(--text); }
  .legend { bottom: 8px; left: 8px; display: flex; flex-direction: column; gap: 3px; }
  .legend.flat { flex-direction: row; }
  .legend span { width: 44px; height: 44px; padding: 7px; border-radius: 50%; opacity: 0.6; }
  .legend .lit { background: var(--surface); box-shadow: 0 0 0 3px var(--accent); opacity: 1; }

  .hints { z-index: 5; display: grid; place-items: end center; padding: 12px 60px; }
  .legend.flat ~ .hints { padding: 60px 12px; }
  .hint, .caption {
    display: flex;
    align-items: center;
    gap: 0.5em;
    padding: 0.4em 1em;
    border-radius: 2em;
    background: var(--text);
    color: var(--surface);
    animation: arrive 0.25s;
  }
  .hint .hand { flex: none; width: 2em; height: 2em; animation: wave 1.2s 3; }
  .hint .icon { color: var(--star); }

  .panel {
    z-index: 4;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: safe center;
    gap: 0.7em;
    padding: 0.8em;
    overflow: auto;
    background: var(--paper);
    text-align: center;
    pointer-events: auto;
    cursor: default;
  }
  .panel p { max-width: 26em; }
  .badge {
    display: flex;
    padding: 0.45em;
    border-radius: 50%;
    background: var(--guide);
    color: var(--accent);
    font-size: 1.7em;
  }
  .choices { display: flex; flex-wrap: wrap; justify-content: center; gap: 0.6em; }
  .choices .primary { font-size: 1em; }
  .secondary { border-color: var(--edge); }
  .cards { display: flex; gap: 0.5em; width: min(100%, 28em); justify-content: center; }
  .cards li {
    display: flex;
    flex: 0 1 33%;
    flex-direction: column;
    align-items: center;
    gap: 0.4em;
    padding: 0.8em 0.4em;
    border-radius: 1.2em;
    background: var(--guide);
    font-size: 0.85em;
  }
  .cards .hand { width: min(80%, 5.5em); }
  progress {
    appearance: none;
    flex: none;
    width: min(70%, 18em);
    height: 14px;
    overflow: hidden;
    border: 0;
    border-radius: 7px;
    background: var(--edge);
  }
  progress::-webkit-progress-bar { background: none; }
  progress::-webkit-progress-value { background: var(--good); border-radius: 7px; }
  progress::-moz-progress-bar { background: var(--good); border-radius: 7px; }

  .warm-up { z-index: 3; overflow: hidden; background: var(--paper); }
  .playground { width: 100%; height: 100%; stroke-linecap: round; stroke-linejoin: round; }
  .playground path { fill: none; stroke: var(--ink-pink); stroke-width: 12; }
  .star { fill: var(--star); stroke: var(--skin-line); stroke-width: 0.6; animation: pulse 1s infinite alternate; }
  .steps, .cheer, .caption { position: absolute; left: 50%; translate: -50%; display: flex; }
  .steps { top: 10px; gap: 10px; align-items: start; }
  .step {
    position: relative;
    width: 42px;
    height: 42px;
    padding: 7px;
    border-radius: 30%;
    background: var(--guide);
  }
  .step.now { width: 88px; height: 88px; padding: 12px; box-shadow: 0 0 0 4px var(--accent); }
  .step.now .hand { animation: wave 1.6s infinite; }
  .step .icon {
    position: absolute;
    inset: auto -6px -6px auto;
    width: 42%;
    height: 42%;
    padding: 8%;
    border-radius: 50%;
    background: var(--accent);
    color: white;
  }
  .step.won .icon { background: var(--good); }
  .cheer { top: 38%; font-size: 3em; color: var(--skin-line); animation: arrive 0.4s; }
  .cheer .icon svg { fill: var(--star); stroke-width: 0.8; }
  .caption { bottom: 12px; width: max-content; max-width: 90%; }

  @keyframes wave { 25% { rotate: -12deg; } 75% { rotate: 12deg; } }
  @keyframes pulse { to { scale: 0.85; } }
  @keyframes arrive { from { opacity: 0; scale: 0.8; } }
  @media (prefers-reduced-motion: reduce) { * { animation: none !important; } }
`;
