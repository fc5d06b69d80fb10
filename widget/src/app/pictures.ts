import { pictureName } from "../../../sdk/src/curriculum";

/** The build draws every emoji named in this folder or in the lessons. */
export function pictureAddress(emoji: string): string {
  return `pictures/${pictureName(emoji)}.svg`;
}
