let added = false;

/** Fonts declared inside a shadow root are ignored, so these are added to the document. */
export function addFonts(): void {
  if (added) return;
  added = true;
  const files = {
    "Mashq Naskh": new URL("./naskh.woff2", import.meta.url),
    "Mashq Round": new URL("./round.woff2", import.meta.url),
  };
  for (const [family, file] of Object.entries(files)) {
    document.fonts.add(new FontFace(family, `url("${file}")`, { display: "swap", weight: "500" }));
  }
}
