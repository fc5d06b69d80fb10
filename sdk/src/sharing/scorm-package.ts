import { isItemMedia, mediaOf } from "../curriculum";
import { unpackExercise } from "./exercise-file";

/** The files that the package's page can load, as the build lists them in `scorm-files.json`. */
export type PlayerFiles = Record<string, { integrity: string; camera: boolean }>;

/** What goes in the zip, by name. */
export interface ScormPackage {
  text: Record<string, string>;
  base64: Record<string, string>;
  /** To be copied from the built folder. */
  built: string[];
}

const LAUNCH_PAGE = "index.html";

/** Lays out the SCORM 1.2 package of an exercise file's parsed JSON. */
export function scormPackage(document: unknown, player: PlayerFiles): ScormPackage {
  const { exercise, media } = unpackExercise(document);
  const title = markupText(exercise.title.trim() || "Mashq");
  const ofItems = new Set(exercise.items.flatMap(mediaOf));
  const built = Object.keys(player)
    .filter((name) => exercise.input !== "pointer" || !player[name]!.camera)
    .filter((name) => !isItemMedia(name) || ofItems.has(name));
  const page = launchPage(title, JSON.stringify(exercise).replaceAll("<", "\\u003c"));
  const names = [LAUNCH_PAGE, ...Object.keys(media), ...built];
  return {
    text: { "imsmanifest.xml": manifest(title, names), [LAUNCH_PAGE]: page },
    base64: Object.fromEntries(Object.entries(media).map(([name, file]) => [name, file.base64])),
    built,
  };
}

/** Text for XML or HTML. XML has no way to write control characters. */
export function markupText(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ")
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function launchPage(title: string, exerciseJson: string): string {
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title}</title>
    <link rel="icon" href="data:,">
    <link rel="stylesheet" href="page-scorm.css">
    <script type="application/json" id="exercise">${exerciseJson}</script>
    <script type="module" src="page-scorm.js"></script>
  </head>
  <body>
    <main></main>
  </body>
</html>
`;
}

function manifest(title: string, names: string[]): string {
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="mashq" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${title}</title>
      <item identifier="exercise" identifierref="player">
        <title>${title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="player" type="webcontent" adlcp:scormtype="sco" href="${LAUNCH_PAGE}">
${names.map((name) => `      <file href="${name}"/>`).join("\n")}
    </resource>
  </resources>
</manifest>
`;
}
