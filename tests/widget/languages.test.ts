import { IntlMessageFormat } from "intl-messageformat";
import { expect, test } from "vitest";
import * as catalogue from "../../widget/src/languages";

const { fill, LANGUAGES, languageFor } = catalogue;
const AUDIENCES = Object.entries(catalogue).filter(([name]) => name.endsWith("Text"));

function messagesIn(value: unknown, path = ""): [string, string][] {
  if (typeof value === "string") return [[path, value]];
  return Object.entries(value as object).flatMap(([key, each]) =>
    messagesIn(each, `${path}.${key}`),
  );
}

function placeholdersOf(message: string): string[] {
  const LITERAL = 0;
  return new IntlMessageFormat(message, "en", undefined, { ignoreTag: true })
    .getAst()
    .flatMap((element) => (element.type !== LITERAL && "value" in element ? [element.value] : []));
}

function messagesOf(language: catalogue.Language): [string, string][] {
  const parts = AUDIENCES.map(([name, textOf]) => [name, textOf(language)]);
  return messagesIn({ element: language, ...Object.fromEntries(parts) });
}

test.each(LANGUAGES)(
  "every message in $code parses, and asks only what English asks",
  (language) => {
    const english = new Map(messagesOf(languageFor("en")));
    for (const [path, message] of messagesOf(language)) {
      const offered = placeholdersOf(english.get(path) ?? "");
      expect(offered, path).toEqual(expect.arrayContaining(placeholdersOf(message)));
    }
  },
);

test("counts take the language's plural forms and digits, and other values stay text", () => {
  const words = "{count, plural, one {كلمة} two {كلمتان} few {# كلمات} other {# كلمة}}";
  const said = [1, 2, 3, 11].map((count) => fill(languageFor("ar"), words, { count }));
  expect(said).toEqual(["كلمة", "كلمتان", "٣ كلمات", "١١ كلمة"]);
  expect(fill(languageFor("ar"), "{name}: {score}", { name: "<b>{x}'", score: 7.5 })).toBe(
    "<b>{x}': ٧٫٥",
  );
});
