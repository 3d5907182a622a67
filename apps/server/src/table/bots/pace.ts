import type { GameEvent } from "@dungeonpig/rules";

export const PACE_MS = {
  /** Before any input of a bot, so that two never blur into one. */
  beat: 600,
  /** When a match has just begun or woken, or an input was taken back. */
  arrival: 1500,
  /** However much has happened. */
  longest: 6000,
  /** While a person may still take their input back. */
  takeBack: 2000,
  /** Before trying again after a refusal. It doubles each time, up to `longest`. */
  retry: 500,
} as const;

/** Roughly how long a screen takes to show each event. */
const SHOWING_MS: Partial<Record<GameEvent["type"], number>> = {
  tested: 700,
  rolled: 600,
  moved: 300,
  revealed: 1300,
  mutated: 1200,
  knockedOut: 700,
  exploded: 700,
  attacked: 300,
  grabbed: 400,
  marked: 400,
  turnLost: 500,
  roundBegan: 500,
};

/** How long people need to follow an input before the next one comes. */
export function pauseAfter(events: readonly GameEvent[]): number {
  const showing = events.reduce((sum, { type }) => sum + (SHOWING_MS[type] ?? 0), 0);
  return Math.min(PACE_MS.longest, PACE_MS.beat + showing);
}
