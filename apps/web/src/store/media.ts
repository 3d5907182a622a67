import { type ReadonlySignal, signal } from "@preact/signals";

/** Whether a media query holds, as it changes. Call it once for each query, at the top of a module. */
export function mediaSignal(query: string): ReadonlySignal<boolean> {
  const list = globalThis.matchMedia?.(query);
  const matches = signal(list?.matches ?? false);
  list?.addEventListener("change", () => {
    matches.value = list.matches;
  });
  return matches;
}

const visible = signal(globalThis.document?.visibilityState !== "hidden");
globalThis.document?.addEventListener("visibilitychange", () => {
  visible.value = document.visibilityState !== "hidden";
});

/** False while the tab is hidden or the phone sleeps. */
export const pageVisible: ReadonlySignal<boolean> = visible;
