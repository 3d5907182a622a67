import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** An element's size in pixels, as it changes. While it is hidden, the last size that it had. */
export function useSize(element: RefObject<HTMLElement | null>): { width: number; height: number } {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const measured = element.current;
    if (!measured) return;
    const observer = new ResizeObserver(() => {
      if (measured.clientWidth > 0) setSize({ width: measured.clientWidth, height: measured.clientHeight });
    });
    observer.observe(measured);
    return () => observer.disconnect();
  }, [element]);
  return size;
}
