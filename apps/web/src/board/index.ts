import type { View } from "@dungeonpig/rules";
import type { Layout } from "./layout.ts";
import { type Board, NO_TARGETS } from "./types.ts";

/** Puts a canvas in `host`, which must be positioned. It can be used at once, and draws when PixiJS has arrived. */
export function mountBoard(host: HTMLElement): Board {
  const wanted: { layout?: Layout; view?: View; targets: typeof NO_TARGETS } = { targets: NO_TARGETS };
  const canvas = host.appendChild(document.createElement("canvas"));
  return {
    resize: (layout) => {
      wanted.layout = layout;
    },
    show: (view) => {
      wanted.view = view;
    },
    offer: (targets) => {
      wanted.targets = targets;
    },
    animate: async ({ view }) => {
      wanted.view = view;
    },
    skip: () => {},
    destroy: () => canvas.remove(),
  };
}
