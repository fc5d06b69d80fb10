import { css } from "lit";

/** The model to copy, the mascot's speech, and notices. */
export const panels = css`
  .prompt, .summary, .bubble {
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: 0 4px 0 var(--edge);
  }
  .prompt img { min-width: 0; min-height: 0; border-radius: calc(var(--radius) / 2); object-fit: contain; }
  .model { display: grid; place-content: center; container-type: size; }
  .writing { font-family: var(--naskh); white-space: nowrap; }
  /* The blanks among digits would otherwise turn a number round. */
  .writing[dir="ltr"] { unicode-bidi: bidi-override; }
  .model .writing {
    color: var(--accent);
    font-size: min(66cqh, 190cqw / (var(--letters) + 1.3));
    line-height: 1.5;
    translate: 0 -0.03em;
  }
  .letter.open { color: color-mix(in srgb, var(--quiet) 72%, var(--surface)); }
  .letter.right { color: var(--good); }
  .letter.missed { color: var(--text); }
  .letter.current {
    --glow: color-mix(in srgb, var(--star) 30%, var(--surface));
    background: linear-gradient(var(--glow) 94%, var(--star) 0) 0 70% / 100% 80% no-repeat;
  }
  .letter.current.open { color: var(--accent); }
  .letter.blank { margin-inline: 0.05em; }
  .veil {
    display: grid;
    place-content: center;
    width: min(80cqmin, 8rem);
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--guide);
    color: var(--accent);
    font-size: min(34cqmin, 3.2rem);
  }
  .caption { font-size: 1.25em; line-height: 1.25; text-align: center; }
  .caption small { display: block; color: var(--quiet); font-size: 0.7em; }
  .meaning {
    display: -webkit-box;
    flex: none;
    overflow: hidden;
    color: var(--quiet);
    font-size: 0.85em;
    text-align: center;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
  }
  .helpers { display: flex; flex-wrap: wrap; justify-content: center; gap: 6px; }

  .speech { display: flex; align-items: center; gap: 0.7em; min-width: 0; }
  .mascot { flex: none; width: var(--mascot); height: var(--mascot); overflow: visible; }
  .mascot .wing { transform-origin: 24px 62px; transition: rotate 0.2s; }
  .mascot.happy { animation: hop 0.45s 2; }
  .mascot.happy .wing { rotate: 48deg; }
  .mascot.thinking { rotate: -7deg; }
  @keyframes hop { 50% { translate: 0 -12%; } }

  .bubble {
    --tint: var(--surface);
    position: relative;
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.45em;
    min-width: 0;
    min-height: var(--bubble);
    padding: 0.1em 0.8em;
    background: var(--tint);
    font-size: 1.1em;
  }
  .bubble::before {
    content: "";
    position: absolute;
    inset-inline-start: -6px;
    top: calc(50% - 8px);
    width: 16px;
    height: 16px;
    border-radius: 3px;
    background: var(--tint);
    rotate: 45deg;
  }
  /* Naskh runs small, and its harakat need room. */
  .bubble:lang(ar) p { font-size: 1.17em; line-height: 1.42; }
  .label:lang(ar) { font-size: 1.12em; }
  .caption:lang(ar) { zoom: 1.2; }
  .speech.happy .bubble { --tone: var(--glad); --sign: var(--good); }
  .speech.thinking .bubble { --tone: var(--star); --sign: var(--fix); }
  .speech:not(.calm) .bubble {
    --tint: color-mix(in srgb, var(--tone) 9%, var(--surface));
    box-shadow: 0 0 0 2px var(--tone), 0 4px 0 1px var(--tone);
  }
  .speech:not(.calm) .bubble::before {
    border: solid var(--tone);
    border-width: 0 0 2px 2px;
    inset-inline-start: -9px;
  }
  [dir="rtl"] .bubble::before { rotate: 225deg; }
  .bubble .icon { position: relative; color: var(--sign); }
  .quoted { color: var(--accent); font: 1.6em / 0.7 var(--naskh); }
  .bubble:lang(ar) .quoted { margin-inline: 0.1em; font-size: 1.35em; }
  [data-phase="right"] { --board-edge: var(--glad); }
  [data-phase="retry"], [data-phase="missed"] { --board-edge: var(--star); }

  .notice {
    --mascot: min(8rem, 28cqh);
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 0.7em;
    font-size: 1.2em;
    text-align: center;
  }
  .cause {
    display: flex;
    gap: 0.5em;
    max-width: 36em;
    padding: 0.7em 1em;
    border-radius: var(--radius);
    background: var(--surface);
    font-size: 0.8em;
    overflow-wrap: anywhere;
    text-align: start;
  }
  .cause .icon { color: var(--fix); }
`;
