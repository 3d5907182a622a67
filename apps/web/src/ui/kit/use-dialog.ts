import { useState } from "preact/hooks";

/** Whether a dialog is shown, and the two ways to change that. */
export function useDialog() {
  const [shown, setShown] = useState(false);
  return { shown, open: () => setShown(true), close: () => setShown(false) };
}
