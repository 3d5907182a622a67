import type { Change } from "./store.ts";

// SQLite cuts text short at a NUL and PostgreSQL refuses it, and UTF-8 has no lone surrogates.
// Text that holds either is stored as JSON behind a mark; all other text is stored as it is.
const MARK = "\u001b";

const isAwkward = (text: string) =>
  text.includes("\0") || /\p{Surrogate}/u.test(text) || text.startsWith(MARK);

export const toStored = (text: string): string => (isAwkward(text) ? MARK + JSON.stringify(text) : text);

export const fromStored = (text: string): string =>
  text.startsWith(MARK) ? JSON.parse(text.slice(1)) : text;

export function toStoredChange(change: Change): Change {
  switch (change.kind) {
    case "entry":
      return isAwkward(change.text) ? { ...change, text: toStored(change.text) } : change;
    case "match":
      return { ...change, header: toStored(change.header) };
    case "document":
      return { ...change, key: toStored(change.key), value: change.value && toStored(change.value) };
  }
}
