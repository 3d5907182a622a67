import type { DareView, Direction, Standing } from "@dungeonpig/protocol";

/** All that is needed to draw one frame of a dare. */
export interface Scene {
  readonly dare: DareView;
  readonly standing: Standing;
  readonly now: number;
  readonly pressed: Direction | undefined;
}
