import { expect, test, vi } from "vitest";
import { progressBar } from "./progress.ts";

test("a terminal sees the bar fill in one line, which is wiped at the end", () => {
  const write = vi.fn();
  const bar = progressBar(30, { isTTY: true, write });
  bar.show(10);
  bar.clear();
  expect(write.mock.calls.map(([text]) => text.replace("\r\u001b[K", "<wipe>"))).toEqual([
    expect.stringMatching(/^<wipe>█{10}░{20} 10\/30, \d+ s left$/),
    "<wipe>",
  ]);
});
