/** The build draws every emoji named in this folder or in the lessons. */
export function pictureAddress(emoji: string): string {
  return `pictures/${emoji.codePointAt(0)!.toString(16)}.svg`;
}
