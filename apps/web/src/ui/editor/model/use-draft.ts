import { DungeonFault, readDungeonCode } from "@dungeonpig/record";
import { DEFAULT_PRESET, type Dungeon, PRESETS } from "@dungeonpig/rules";
import { useRef, useState } from "preact/hooks";
import { navigate } from "../../../routing/navigation.ts";
import { t } from "../../../store/text.ts";
import { toast } from "../../../store/toasts.ts";
import { type Draft, draftOf, dungeonOf } from "./draft.ts";
import { keep, MOST_KEPT, newShelfId, shelf } from "./shelf.ts";

const UNDO_STEPS = 100;

/** @param gesture changes that follow each other with the same one, such as a stroke or typing, undo as one */
export type Edit = (change: (draft: Draft) => Draft, gesture?: unknown) => void;

function dungeonFor(query: URLSearchParams): Dungeon {
  const kept = shelf.peek().find(({ id }) => id === query.get("id"));
  try {
    return kept?.dungeon ?? readDungeonCode(query.get("copy") ?? "");
  } catch (error) {
    if (error instanceof DungeonFault) return PRESETS[DEFAULT_PRESET];
    throw error;
  }
}

const sessionFor = (query: URLSearchParams) => ({
  id: query.get("id") ?? newShelfId(),
  draft: draftOf(dungeonFor(query)),
  earlier: [] as readonly Draft[],
  gesture: undefined as unknown,
  warned: false,
});

/** The dungeon that the address names, with undo. Every change goes on the shelf, so a reload loses nothing. */
export function useDraft(query: URLSearchParams) {
  // A ref, because the pointer can draw several places between two renders.
  const session = useRef<ReturnType<typeof sessionFor>>(null);
  const shownQuery = useRef<string>(null);
  const [, redraw] = useState({});
  if (!session.current || shownQuery.current !== String(query)) session.current = sessionFor(query);
  shownQuery.current = String(query);
  const now = session.current;

  function show(draft: Draft): void {
    now.draft = draft;
    redraw({});
    if (keep(now.id, dungeonOf(draft))) {
      const named = `id=${now.id}`;
      if (shownQuery.current === named) return;
      shownQuery.current = named;
      navigate(`editor?${named}`, { replace: true });
    } else if (!now.warned) {
      now.warned = true;
      toast(t.value.editor.shelf.full(MOST_KEPT), "problem");
    }
  }

  const edit: Edit = (change, gesture) => {
    const next = change(now.draft);
    if (next === now.draft) return;
    if (gesture === undefined || gesture !== now.gesture)
      now.earlier = [...now.earlier, now.draft].slice(-UNDO_STEPS);
    now.gesture = gesture;
    show(next);
  };

  const previous = now.earlier.at(-1);
  const undo =
    previous &&
    (() => {
      now.earlier = now.earlier.slice(0, -1);
      now.gesture = undefined;
      show(previous);
    });

  return { id: now.id, draft: now.draft, edit, undo };
}
