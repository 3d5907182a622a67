import { type DareKind, DIRECTIONS, type Direction } from "@dungeonpig/protocol";
import { useRef } from "preact/hooks";
import { t } from "../../../store/text.ts";
import { classes } from "../../kit/classes.ts";
import { Sprite } from "../../kit/sprite.tsx";
import type { Act } from "./use-keys.ts";

export const PADS: Record<DareKind, readonly Direction[]> = { dance: DIRECTIONS, nose: ["left", "right"] };

export const Arrow = ({ to }: { to: Direction }) => (
  <Sprite name="ui/arrow" size={48} class={`dare-arrow to-${to}`} />
);

interface PadsProps {
  kind: DareKind;
  /** The one that should be pressed now glows. */
  due: Direction | undefined;
  pressed: Direction | undefined;
  /** Without it the pads only show what somebody else presses. */
  act: Act | undefined;
}

export function Pads({ kind, due, pressed, act }: PadsProps) {
  // With two thumbs, the first to let go must not release the second.
  const held = useRef<Direction | null>(null);
  return (
    <div class={classes("dare-pads", !act && "watched")}>
      {PADS[kind].map((direction) => {
        const look = classes("btn dare-pad", direction === due && "due", direction === pressed && "pressed");
        const picture =
          kind === "dance" ? (
            <Arrow to={direction} />
          ) : (
            <Sprite name="stats/grab" size={48} class={`hand-${direction}`} />
          );
        if (!act) {
          return (
            <span key={direction} class={look}>
              {picture}
            </span>
          );
        }
        const release = (event: Event) => act("release", event.timeStamp);
        return (
          <button
            key={direction}
            type="button"
            class={look}
            aria-label={t.value.party.dare.directions[direction]}
            onPointerDown={(event) => {
              event.currentTarget.setPointerCapture(event.pointerId);
              held.current = direction;
              act(direction, event.timeStamp);
            }}
            onLostPointerCapture={(event) => held.current === direction && release(event)}
            onContextMenu={(event) => event.preventDefault()}
            onClick={(event) => {
              // A keyboard or a screen reader clicks without a pointer.
              if (event.detail !== 0) return;
              act(direction, event.timeStamp);
              release(event);
            }}
          >
            {picture}
          </button>
        );
      })}
    </div>
  );
}
