import { useState } from "preact/hooks";
import { navigate } from "../../../routing/navigation.ts";
import { t } from "../../../store/text.ts";
import { Button, IconButton } from "../../kit/button.tsx";
import { ConfirmDialog } from "../../kit/dialog.tsx";
import { discard, type Kept, newShelfId, shelf } from "../model/shelf.ts";
import { DungeonOpener } from "../parts/dungeon-opener.tsx";
import { DungeonTile } from "../parts/dungeon-tile.tsx";
import { pathOfDungeon, titleOf } from "../parts/share-dungeon.tsx";

const openInEditor = (id: string) => navigate(`editor?id=${id}`);

export function ShelfPanel({ currentId }: { currentId: string }) {
  const words = t.value.editor.shelf;
  const [doomed, setDoomed] = useState<Kept | null>(null);
  const remove = ({ id }: Kept) => {
    discard(id);
    if (id === currentId) openInEditor(newShelfId());
  };
  return (
    <section class="panel editor-panel">
      <h2>{words.title}</h2>
      <p class="soft">
        {words.hint} {shelf.value.length === 0 && words.empty}
      </p>
      <ul class="dungeon-tiles editor-shelf plain-list">
        {shelf.value.map((kept) => (
          <li key={kept.id}>
            <DungeonTile
              dungeon={kept.dungeon}
              name={titleOf(kept.dungeon)}
              current={kept.id === currentId}
              onClick={() => openInEditor(kept.id)}
            />
            <IconButton
              icon="ui/close"
              label={words.remove(titleOf(kept.dungeon))}
              onClick={() => setDoomed(kept)}
            />
          </li>
        ))}
      </ul>
      <Button size="small" icon="ui/pencil" onClick={() => openInEditor(newShelfId())}>
        {words.blank}
      </Button>
      <DungeonOpener onOpen={(dungeon) => navigate(pathOfDungeon(dungeon))} />
      {doomed && (
        <ConfirmDialog
          title={words.remove(titleOf(doomed.dungeon))}
          text={words.removeText}
          action={words.removeAction}
          onConfirm={() => remove(doomed)}
          onClose={() => setDoomed(null)}
        />
      )}
    </section>
  );
}
