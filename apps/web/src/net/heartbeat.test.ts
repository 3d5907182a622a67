import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Heartbeat } from "./heartbeat.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function line({ opened = true } = {}) {
  const ping = vi.fn();
  const onDeath = vi.fn(() => heartbeat.stop());
  const heartbeat = new Heartbeat({ ping, onDeath });
  if (opened) heartbeat.heard();
  return { heartbeat, ping, onDeath };
}

test("a line that falls silent is pinged once and given up within 8 s", () => {
  const { ping, onDeath } = line();
  vi.advanceTimersByTime(7000);
  expect([ping.mock.calls.length, onDeath.mock.calls.length]).toEqual([1, 0]);
  vi.advanceTimersByTime(1000);
  expect(onDeath).toHaveBeenCalledOnce();
});

test("a quiet line that answers its pings lives on", () => {
  const { heartbeat, ping, onDeath } = line();
  ping.mockImplementation(() => setTimeout(() => heartbeat.answered(), 3000));
  vi.advanceTimersByTime(600_000);
  expect(onDeath).not.toHaveBeenCalled();
});

test("a busy line is never pinged", () => {
  const { heartbeat, ping } = line();
  setInterval(() => heartbeat.heard(), 2500);
  vi.advanceTimersByTime(60_000);
  expect(ping).not.toHaveBeenCalled();
});

test("a socket that never opens is given up", () => {
  const { ping, onDeath } = line({ opened: false });
  vi.advanceTimersByTime(8000);
  expect([ping.mock.calls.length, onDeath.mock.calls.length]).toEqual([0, 1]);
});

test("a doubted line is pinged within a second", () => {
  const { heartbeat, ping } = line();
  heartbeat.doubt();
  vi.advanceTimersByTime(1000);
  expect(ping).toHaveBeenCalledOnce();
});
