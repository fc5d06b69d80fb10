/** Input that cannot be used. The message names the cause and its place, and is fit to show. */
export class InputError extends Error {
  override name = "InputError";
}
