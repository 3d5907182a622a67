import { useEffect, useRef } from "preact/hooks";

/** Calls back for each frame while `running`, with the time and how long ago the frame before was. */
export function useFrames(running: boolean, onFrame: (time: number, sinceLast: number) => void): void {
  const latest = useRef(onFrame);
  latest.current = onFrame;
  useEffect(() => {
    if (!running) return;
    let last = performance.now();
    let request = requestAnimationFrame(function frame() {
      const time = performance.now();
      request = requestAnimationFrame(frame);
      latest.current(time, time - last);
      last = time;
    });
    return () => cancelAnimationFrame(request);
  }, [running]);
}
