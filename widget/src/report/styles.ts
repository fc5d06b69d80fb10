import { css } from "lit";

export const reportStyles = css`
  :host {
    display: block;
    color: #2b2950;
    font: 14px / 1.35 system-ui, "Segoe UI", "Mashq Naskh", sans-serif;
    text-align: start;
  }
  * { box-sizing: border-box; }
  h2, h3, p, ul, ol, figure { margin: 0; padding: 0; list-style: none; }
  h2 { font-size: 1.6em; overflow-wrap: anywhere; }
  h3 { margin-block-end: 6px; padding-block-end: 2px; border-block-end: 1px solid #e0dded; font-size: 1.05em; }
  .quiet { color: #625f82; font-size: 0.87em; }
  .script { font: 500 1.5em / 1.5 "Mashq Naskh", serif; }
  .icon { display: inline-flex; }
  .icon svg { width: 1.1em; height: 1.1em; }
  [dir="rtl"] .lucide-arrow-right { scale: -1 1; }
  .unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }

  .tools, article { max-width: 210mm; margin-inline: auto; }
  .tools { display: flex; justify-content: space-between; gap: 8px; }
  .tools span { display: flex; gap: 4px; }
  button {
    display: inline-flex;
    align-items: center;
    gap: 6px;
    min-height: 44px;
    padding-inline: 14px;
    border: 1px solid #8d89ab;
    border-radius: 10px;
    background: white;
    color: inherit;
    font: inherit;
    font-weight: 600;
    cursor: pointer;
  }
  [aria-pressed="true"] { border: 2px solid #5b45d6; background: #eeebfd; }
  .print { border-color: #5b45d6; background: #5b45d6; color: white; }

  article {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px;
    margin-block-start: 12px;
    padding: min(4%, 10mm);
    border: 1px solid #e0dded;
    border-radius: 12px;
    background: white;
    print-color-adjust: exact;
    -webkit-print-color-adjust: exact;
  }
  header { display: flex; justify-content: space-between; align-items: end; gap: 12px; }
  header > p { display: grid; justify-items: end; max-width: 45%; overflow-wrap: anywhere; }

  .mastered { background: #c3e8e0; }
  .learning { background: #fdebc4; }
  .needs-help { background: #f5a673; }
  .untried { border: 1px solid #e0dded; color: #716e8e; }
  .key { display: flex; flex-wrap: wrap; gap: 6px; }
  .key li { display: flex; align-items: center; gap: 5px; padding: 2px 10px; border-radius: 12px; }
  .letters { display: grid; grid-template-columns: repeat(auto-fill, minmax(36px, 1fr)); gap: 3px; margin-block: 6px; }
  .letters li { position: relative; display: grid; justify-items: center; align-content: start; height: 50px; border-radius: 6px; }
  .letters .icon { margin-block-start: 3px; font-size: 11px; }

  .neatness { display: flex; gap: 4px; overflow-x: auto; text-align: center; }
  .neatness li { display: grid; flex: 0 1 54px; min-width: 0; align-content: start; font-size: 0.9em; }
  .neatness svg { width: 100%; height: 64px; border-radius: 4px; background: #f1effa; fill: #7a68e0; }

  .pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 260px), 1fr)); gap: 14px 24px; }
  .confusions { display: grid; grid-template-columns: 1fr 1fr; gap: 2px 8px; }
  .confusions li { display: flex; align-items: center; gap: 6px; }
  .confusions .script:last-of-type { color: #ad3508; }
  .tips { padding-inline-start: 1.1em; list-style: disc; }

  .samples { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 300px), 1fr)); gap: 8px 24px; }
  .samples li { display: grid; grid-template-columns: auto 1fr 1fr; align-items: center; gap: 6px; }
  .samples .script { min-width: 1.6em; text-align: center; }
  figure { align-self: start; min-width: 0; text-align: center; }
  figure svg { display: block; border: 1px solid #e0dded; border-radius: 8px; fill: none; }
  .baseline { stroke: #5f9bcf; stroke-width: 2; }
  .ink { stroke: #1f5fd6; stroke-width: 9; stroke-linecap: round; stroke-linejoin: round; }

  @media screen and (max-width: 480px) {
    .neatness { flex-wrap: wrap; }
    .neatness li { flex-basis: 46px; }
  }
  @media print {
    .tools { display: none; }
    article { width: 186mm; margin-block: 0; padding: 0; border: 0; break-inside: avoid; }
    article + article { break-before: page; }
    header > * { max-height: 5.5em; overflow: hidden; }
  }
`;
