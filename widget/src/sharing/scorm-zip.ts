import { strToU8, type Zippable, zipSync } from "fflate";
import { type Exercise, InputError } from "../../../sdk/src/core";
import { type PlayerFiles, scormPackage } from "../../../sdk/src/sharing";
import { fill, type Language, sharingText } from "../languages";
import { bytesOf, packExercise } from "./exercise-file";

const PATIENCE_SECONDS = 600;

export async function scormZip(exercise: Exercise, language: Language): Promise<Blob> {
  const attempt = new AbortController();
  setTimeout(() => attempt.abort(), PATIENCE_SECONDS * 1000);
  /** The hash keeps out a host's error page, and the files of another build. */
  const download = (name: string, integrity?: string) =>
    fetch(new URL(name, import.meta.url), {
      integrity,
      cache: "no-cache",
      signal: attempt.signal,
    });
  const failure = (name: string) => (): never => {
    attempt.abort();
    throw new InputError(fill(language, sharingText(language).scorm.failed, { name }));
  };
  const list = "scorm-files.json";
  const player: PlayerFiles = await download(list)
    .then((response) => (response.ok ? response.json() : Promise.reject()))
    .catch(failure(list));
  const { text, base64, built } = scormPackage(await packExercise(exercise, language), player);

  const files: Zippable = {};
  for (const [name, content] of Object.entries(text)) files[name] = strToU8(content);
  for (const [name, content] of Object.entries(base64)) files[name] = bytesOf(content);
  const copy = async (name: string) => {
    const response = await download(name, player[name]!.integrity);
    files[name] = new Uint8Array(await response.arrayBuffer());
  };
  await Promise.all(built.map((name) => copy(name).catch(failure(name))));
  return new Blob([zipSync(files) as Uint8Array<ArrayBuffer>], { type: "application/zip" });
}
