const WIDTH = 30;
const CLEAR_LINE = "\r\u001b[K";

interface Terminal {
  readonly isTTY?: boolean;
  write(text: string): unknown;
}

function timeLeft(seconds: number): string {
  return seconds < 90 ? `${Math.ceil(seconds)} s` : `${Math.round(seconds / 60)} min`;
}

/** A bar that redraws itself in one line of a terminal. A file or a pipe gets nothing. */
export function progressBar(total: number, terminal: Terminal = process.stderr) {
  const began = performance.now();
  const draw = (line: string) => void (terminal.isTTY && terminal.write(CLEAR_LINE + line));
  return {
    show(done: number): void {
      const bar = "█".repeat(Math.floor((WIDTH * done) / total)).padEnd(WIDTH, "░");
      const secondsEach = (performance.now() - began) / 1000 / done;
      draw(`${bar} ${done}/${total}${done > 0 ? `, ${timeLeft(secondsEach * (total - done))} left` : ""}`);
    },
    clear: () => draw(""),
  };
}
