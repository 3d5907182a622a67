import { nameShape } from "@dungeonpig/protocol";
import { preferences } from "./preferences.ts";
import { t } from "./text.ts";

const anyOf = (words: readonly string[]) => words[Math.floor(Math.random() * words.length)] ?? "";

/** The name that this browser gives at a table. One is suggested to whoever has none that a table would take. */
export function ownName(): string {
  const { first, second } = t.peek().lobby.suggestedNames;
  const name = nameShape.safeParse(preferences.name.peek()).data ?? `${anyOf(first)} ${anyOf(second)}`;
  preferences.name.value = name;
  return name;
}
