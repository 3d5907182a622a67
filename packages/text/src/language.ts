export const LANGUAGES = ["en", "it"] as const;
export type Language = (typeof LANGUAGES)[number];

/** Each language as its own speakers call it. */
export const LANGUAGE_NAMES: Record<Language, string> = { en: "English", it: "Italiano" };

/** The first of some language tags, such as `it-CH`, that we speak; English if there is none. */
export function preferredLanguage(tags: readonly unknown[]): Language {
  const spoken = (tag: unknown) =>
    LANGUAGES.filter((known) => String(tag).toLowerCase().split("-")[0] === known);
  return tags.flatMap(spoken)[0] ?? "en";
}
