const SEPARATORS = /[\s,،;؛|:/\\"'`«»“”„‘’()[\]{}=•●○◦▪■□·*►▶➢➤✓✔\uf0a7\uf0b7]+/u;
const DASHES = /[-‐‑–—]+/u;
const NUMBER_RANGE = /^\p{Nd}+[-‐‑–—]\p{Nd}+$/u;
/** Arabic typists use a lone tatweel as a dash. */
const FILLER = /^[ـ_.…]*$/u;

/** The separate entries in a cell, without bullets, quotes, brackets or a full stop. */
export function entriesOf(cell: string): string[] {
  return cell
    .replace(/\p{Cf}/gu, "")
    .split(SEPARATORS)
    .flatMap((entry) => (NUMBER_RANGE.test(entry) ? entry : entry.split(DASHES)))
    .filter((entry) => !FILLER.test(entry))
    .map((entry) => entry.replace(/\.$/, ""));
}

export function isFilled(cell: string): boolean {
  return entriesOf(cell).length > 0;
}

/** Without harakat, hamzas, tatweels or capitals. */
export function plain(word: string): string {
  return word
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}ـ]/gu, "")
    .normalize("NFC")
    .toLowerCase();
}

export function hasArabicLetter(text: string): boolean {
  return /(?=\p{L})\p{Script=Arabic}/u.test(text);
}

export function isForeign(text: string): boolean {
  return /[\p{L}#]/u.test(text) && !hasArabicLetter(text);
}

export function isNumber(text: string): boolean {
  return /^\p{Nd}+$/u.test(text);
}

export function hasWord(cell: string): boolean {
  const isWord = (entry: string) => plain(entry).replace("لا", "ل").length > 1;
  return entriesOf(cell).some((entry) => hasArabicLetter(entry) && isWord(entry));
}

/** Several entries with a word among them, which may be a sentence and not a list. */
export function isPhrase(cell: string): boolean {
  return entriesOf(cell).length > 1 && hasWord(cell);
}
