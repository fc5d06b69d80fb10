import { html, svg, type TemplateResult } from "lit";

export type Mood = "calm" | "happy" | "thinking";

const CREST_ANGLES = [-52, -26, 0, 26, 52];

const crest = CREST_ANGLES.map(
  (angle) => svg`<g transform="rotate(${angle} 50 46)">
    <path d="M50 40C41 26 42 10 50 3C58 10 59 26 50 40Z" fill="#f58a3c" />
    <path d="M50 3C46.5 6 44.6 10.5 44 15H56C55.4 10.5 53.5 6 50 3Z" fill="#33304a" />
    <path d="M44 15H56V18H44Z" fill="#fff" />
  </g>`,
);

const wing = svg`<path d="M24 60C8 62 5 78 9 89C20 88 29 78 24 60Z" fill="#33304a" />
  <path d="M11 69L23 74M8 78L18 82" stroke="#fff" stroke-width="3" stroke-linecap="round" />`;

function openEyes(right: number, down: number): TemplateResult {
  return svg`${[37, 63].map(
    (x) => svg`<circle cx=${x} cy="55" r="9" fill="#fff" />
      <circle cx=${x + right} cy=${55 + down} r="5.4" fill="#33304a" />
      <circle cx=${x + right + 1.8} cy=${53 + down} r="1.8" fill="#fff" />`,
  )}`;
}

const EYES: Record<Mood, TemplateResult> = {
  calm: openEyes(0, 0.5),
  thinking: openEyes(2, -2.8),
  happy: svg`<path d="M30 58Q37 47 44 58M56 58Q63 47 70 58" fill="none" stroke="#33304a"
    stroke-width="3.6" stroke-linecap="round" />`,
};

/** A hoopoe, the messenger bird of Arabic tales, who does the talking. */
export function mascot(mood: Mood): TemplateResult {
  return html`<svg class="mascot ${mood}" part="mascot" viewBox="0 0 100 100" aria-hidden="true">
    ${crest}
    <path d="M41 90V97M37 97H45M59 90V97M55 97H63" stroke="#33304a" stroke-width="3"
      stroke-linecap="round" />
    <g class="wing">${wing}</g>
    <g transform="matrix(-1 0 0 1 100 0)"><g class="wing">${wing}</g></g>
    <ellipse cx="50" cy="62" rx="32" ry="31" fill="#ffb066" />
    <path d="M29 85.4Q50 62 71 85.4A32 31 0 0 1 29 85.4Z" fill="#ffe3c2" />
    <circle cx="27" cy="68" r="4.5" fill="#ff8a7a" />
    <circle cx="73" cy="68" r="4.5" fill="#ff8a7a" />
    ${EYES[mood]}
    <path d="M44.5 63Q50 59.5 55.5 63L50 78Z" fill="#5b4a5e" />
  </svg>`;
}
