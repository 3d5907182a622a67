import type { MatchScreenProps } from "./types.ts";

/** A match, with no network behind it. */
export function MatchScreen({ slots = {} }: MatchScreenProps) {
  return (
    <div class="match">
      {slots.bar}
      {slots.overlay}
    </div>
  );
}
