import { preparedPicture } from "./picture";
import { preparedSound } from "./sound";

/** An exercise file may hold media of other kinds than the two that the editor makes. */
export async function storable(media: Blob): Promise<Blob> {
  if (media.type === "audio/wav" || media.type === "image/jpeg") return media;
  return media.type.startsWith("audio/") ? preparedSound(media) : preparedPicture(media);
}
