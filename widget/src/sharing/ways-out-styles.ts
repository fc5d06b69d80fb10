import { css } from "lit";

export const waysOutStyles = css`
  * { box-sizing: border-box; }
  dialog {
    width: 38rem;
    max-width: calc(100% - 1rem);
    max-height: calc(100% - 1rem);
    padding: 0 1.1rem 0.4rem;
    border: 0;
    border-radius: 18px;
    background: white;
    color: #2b2950;
    font: 500 1rem / 1.4 "Mashq Round", "Mashq Naskh", sans-serif;
    font-synthesis: none;
  }
  dialog:lang(ar) { font-size: 1.15rem; }
  dialog::backdrop { background: #2b295099; }
  h2, h3, p { margin: 0; font-weight: inherit; }
  h3 { color: #5b45d6; font-size: 1.15em; }
  form, .code { display: flex; align-items: center; gap: 0.6em; }
  form { position: sticky; top: 0; justify-content: space-between; padding-block: 0.7em; background: white; }
  section { display: grid; justify-items: start; gap: 0.45em; padding-block: 0.8em; border-top: 1px solid #e3e3e8; }
  .small { color: #625f82; font-size: 0.92em; }
  .failed { color: #b03c06; }
  [role="status"] { overflow-wrap: anywhere; }

  button, a {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.45em;
    min-width: 44px;
    min-height: 44px;
    padding: 0.2em 0.7em;
    border: 0;
    border-radius: 12px;
    background: #5b45d6;
    color: white;
    font: inherit;
    text-decoration: none;
    cursor: pointer;
  }
  .quiet { background: #eeebfc; color: inherit; }
  :focus-visible { outline: 3px solid #2b2950; outline-offset: 2px; }
  .icon, .icon svg { display: block; flex: none; width: 1.2em; height: 1.2em; }

  .field { display: grid; grid-template-columns: minmax(0, 1fr) auto; gap: 0.1em 0.5em; width: 100%; }
  .field label { grid-column: 1 / -1; color: #625f82; font-size: 0.92em; }
  input { padding: 0.5em; border: 1px solid #8d8aa6; border-radius: 10px; color: inherit; font: 1rem monospace; }
  .code { flex-wrap: wrap; }
  .qr { width: 10rem; }
`;
