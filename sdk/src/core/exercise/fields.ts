/** What the schemas of an exercise, its items and its rules are made of. */
import * as v from "valibot";
import { InputError } from "../errors";

export function oneOf<const Options extends readonly string[]>(options: Options) {
  return v.picklist(options, `must be one of ${options.join(", ")}`);
}

export function wholeNumber(least: number, most: number) {
  const message = `must be a whole number from ${least} to ${most}`;
  return v.pipe(
    v.number(message),
    v.integer(message),
    v.minValue(least, message),
    v.maxValue(most, message),
  );
}

export function text(longest: number) {
  return v.pipe(v.string("must be text"), v.maxLength(longest, `is over ${longest} characters`));
}

export function check<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  place: string,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const field = v.getDotPath(result.issues[0]);
  throw new InputError(`${field ? `${place}: "${field}"` : place} ${result.issues[0].message}.`);
}
