import { preferences } from "./preferences.ts";
import { basics } from "./text.ts";

const anyOf = (words: readonly string[]) => words[Math.floor(Math.random() * words.length)] ?? "";

/** The name that this browser gives at a table. One is suggested to whoever has none yet. */
export function ownName(): string {
  const { first, second } = basics.peek().home.suggestedNames;
  const name = preferences.name.peek() || `${anyOf(first)} ${anyOf(second)}`;
  preferences.name.value = name;
  return name;
}
