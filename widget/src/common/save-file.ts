const SECONDS_TO_FETCH = 60;

/** Hands a file to the browser's downloads. The browser makes the name safe. */
export function saveFile(content: Blob, name: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), SECONDS_TO_FETCH * 1000);
}
