import { css } from "lit";

/** Stars, hearts, confetti and the summary. */
export const rewards = css`
  .progress, .tries { display: flex; align-items: center; gap: 0.15em; }
  .progress { flex: 1 1 0; min-width: 0; }
  .step { display: flex; flex: 0 1 1.9em; min-width: 0; color: var(--quiet); }
  .step .icon { width: 100%; height: auto; }
  .step .icon svg { fill: var(--surface); stroke-width: 1.3; }
  .step.current { color: var(--accent); }
  .step.current .icon svg { stroke-width: 2.4; }
  .step.missed:not(.current) { scale: 0.55; }
  .step.right { animation: pop 0.5s; }
  .step.right .icon svg, .stars .won svg {
    fill: var(--star);
    stroke: color-mix(in srgb, var(--star) 50%, var(--fix));
  }
  .bar { flex: 0 1 20em; height: 0.9em; margin-inline-end: 0.3em; border-radius: 1em; background: var(--surface); box-shadow: 0 0 0 2px var(--edge); }
  .bar span { display: block; height: 100%; border-radius: inherit; background: var(--good); transition: width 0.4s; }
  .bar + .step { flex: none; width: 1.6em; }
  .tries { margin-inline: 0.3em; }
  .count { font-size: 1.3em; line-height: 1; }
  .tries :is(.left, .spent) { display: flex; color: var(--ink-pink); }
  .tries .left svg { fill: currentColor; }
  .tries .spent { scale: 0.75; }
  @keyframes pop { 40% { scale: 1.5; } }

  .confetti { position: absolute; inset: 0; overflow: hidden; pointer-events: none; }
  .confetti i {
    position: absolute;
    top: 50%;
    left: 50%;
    width: 0.6em;
    height: 0.9em;
    border-radius: 0.2em;
    background: var(--star);
    opacity: 0;
    animation: burst 1.1s cubic-bezier(0.1, 0.7, 0.3, 1);
  }
  .confetti i:nth-child(4n) { background: #ff7eb0; }
  .confetti i:nth-child(4n + 1) { background: #4fc3f7; }
  .confetti i:nth-child(4n + 2) { background: #5fd38d; }
  @keyframes burst {
    from { opacity: 1; transform: rotate(var(--turn)) translateY(2em); }
    75% { opacity: 1; }
    to { transform: rotate(var(--turn)) translateY(var(--reach)) rotate(200deg); }
  }

  .summary {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 0.3em;
    padding: 0.7em;
  }
  .stars { display: flex; align-items: end; direction: ltr; font-size: min(11cqh, 14cqw); }
  .desk .stars { position: absolute; top: 6px; right: 10px; font-size: clamp(1.1rem, 4.5cqmin, 2rem); pointer-events: none; }
  li .stars { position: absolute; bottom: -0.75em; font-size: 0.7em; }
  .stars > span { display: flex; rotate: -12deg; color: var(--edge); }
  .stars > span:nth-child(2) { margin-bottom: 0.1em; font-size: 1.3em; rotate: none; }
  .stars > span:nth-child(3) { rotate: 12deg; }
  .stars .icon svg { fill: var(--edge); stroke-width: 1; }
  .stars .won .icon svg { fill: var(--star); }
  .stars .won { animation: pop 0.6s; }
  .stars .won:nth-child(2) { animation-delay: 0.2s; }
  .stars .won:nth-child(3) { animation-delay: 0.4s; }
  .summary .confetti { font-size: 1.4rem; }
  .score { font-size: 1.5em; text-align: center; }
  .summary ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 1.2em 0.8em;
    margin: 0;
    padding: 0.7em 0.7em 1em;
    overflow-y: auto;
    list-style: none;
  }
  .summary li {
    --tone: var(--good);
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
    min-width: 4em;
    height: 4em;
    padding-inline: 0.7em;
    border-radius: calc(var(--radius) * 0.7);
    background: color-mix(in srgb, var(--tone) 10%, var(--surface));
  }
  .summary li.missed { --tone: var(--fix); }
  .summary .writing { font-size: 2em; }
  .keepsake { width: 3.2em; height: 3.2em; border-radius: 0.6em; background: var(--paper); fill: var(--ink-blue); }
  .seal {
    position: absolute;
    top: -0.7em;
    right: -0.7em;
    display: flex;
    padding: 0.3em;
    border-radius: 50%;
    background: var(--tone);
    color: white;
    font-size: 0.65em;
  }
  .seal .icon svg { stroke-width: 3.4; }
`;
