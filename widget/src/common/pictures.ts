/** The build draws every emoji of the app and of the lessons, under its `pictureName`. */
export function pictureAddress(name: string): string {
  return new URL(`./pictures/${name}.svg?no-inline`, import.meta.url).href;
}
