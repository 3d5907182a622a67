import type { View } from "@dungeonpig/rules";
import type { CSSProperties } from "preact";
import { type Box, cellBox, type Layout } from "../../../board/layout.ts";
import { cellOf, type Spot } from "./choices.ts";

const CARD_WIDTH = 300;
const CLEARANCE = 8;
/** How far past the edge of the board a card may reach. */
const OVERHANG = 46;

const px = (length: number): string => `${Math.round(length)}px`;

export const boxStyle = ({ x, y, width, height }: Box) => ({
  left: px(x),
  top: px(y),
  width: px(width),
  height: px(height),
});

function isInUpperHalf(layout: Layout, view: View, spot: Spot): boolean {
  const { y, height } = cellBox(layout, cellOf(view, spot));
  return y + height / 2 < layout.height / 2 - 1;
}

/** The classes that put a notice where it hides least of what is round a spot. */
export function cornerAwayFrom(layout: Layout, view: View, spot: Spot): string {
  const { x, width } = cellBox(layout, cellOf(view, spot));
  const isOnLeft = x + width / 2 < layout.width / 2 - 1;
  return `${isInUpperHalf(layout, view, spot) ? "low" : "high"} ${isOnLeft ? "right" : "left"}`;
}

/** Places a spot's card beside its room. Where it cannot be, it hugs the far edge, and leaves the doors free. */
export function besideSpot(layout: Layout, view: View, spot: Spot): CSSProperties {
  const room = cellBox(layout, cellOf(view, spot));
  const upper = isInUpperHalf(layout, view, spot);
  const [before, after] = [room.x, layout.width - room.x - room.width];
  const width = Math.min(CARD_WIDTH, Math.max(before, after) - CLEARANCE);
  const [above, below] = [room.y, layout.height - room.y - room.height];
  if (layout.height > layout.width || width < CARD_WIDTH / 2) {
    const maxHeight = px((upper ? below : above) + OVERHANG);
    return {
      [upper ? "bottom" : "top"]: px(-OVERHANG),
      insetInline: "calc(-1 * var(--spill, 0px))",
      maxHeight,
    };
  }
  const side =
    after >= before
      ? { left: px(room.x + room.width + CLEARANCE) }
      : { right: px(after + room.width + CLEARANCE) };
  const edge = layout.height < 2 * CARD_WIDTH * 0.75 ? 0 : Math.min(above, below, CARD_WIDTH / 3);
  return {
    ...side,
    [upper ? "top" : "bottom"]: px(edge),
    width: px(width),
    maxHeight: px(layout.height - edge),
  };
}
