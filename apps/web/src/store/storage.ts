import { effect, type Signal, signal, untracked } from "@preact/signals";

const PREFIX = "dungeonpig.";

/** What was written while the browser's own storage was blocked or full. It lasts as long as the page. */
const unsaved = new Map<string, unknown>();

/** Whatever is kept under a key, unchecked: another release, or a person, may have written it. */
export function readStored(key: string): unknown {
  if (unsaved.has(key)) return unsaved.get(key);
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** Returns whether the value will outlast the page. */
export function writeStored(key: string, value: unknown): boolean {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, value);
    return false;
  }
}

/** A signal that the browser remembers and its other tabs follow. `read` makes a sound value of anything, null included. */
export function storedSignal<Value>(key: string, read: (stored: unknown) => Value): Signal<Value> {
  let saved = read(readStored(key));
  const value = signal(saved);
  effect(() => {
    if (value.value === saved) return;
    saved = value.value;
    untracked(() => writeStored(key, saved));
  });
  globalThis.addEventListener?.("storage", (event) => {
    if (event.key !== PREFIX + key) return;
    saved = read(readStored(key));
    value.value = saved;
  });
  return value;
}
