import { MAX_DUNGEON_FILE_BYTES, readDungeonCode, readDungeonFile } from "@dungeonpig/record";
import type { Dungeon } from "@dungeonpig/rules";
import { useState } from "preact/hooks";
import { t } from "../../../store/text.ts";
import { Button } from "../../kit/button.tsx";
import { explainFault, type Opened, tryToOpen } from "../model/open.ts";
import "./parts.css";

/** Takes somebody's dungeon from a file or a pasted link. */
export function DungeonOpener({ onOpen }: { onOpen: (dungeon: Dungeon) => void }) {
  const { shelf, cannotOpen } = t.value.editor;
  const [link, setLink] = useState("");
  const [last, setLast] = useState<Opened | null>(null);

  function open(read: () => Dungeon) {
    const opened = tryToOpen(read);
    setLast(opened);
    if ("dungeon" in opened) onOpen(opened.dungeon);
  }

  async function openFile(input: HTMLInputElement) {
    // One byte over the limit is enough to refuse it, so a huge file is never read whole.
    const bytes = await input.files?.[0]?.slice(0, MAX_DUNGEON_FILE_BYTES + 1).arrayBuffer();
    input.value = "";
    if (bytes) open(() => readDungeonFile(new Uint8Array(bytes)));
  }

  return (
    <form
      class="row dungeon-opener"
      onSubmit={(event) => {
        event.preventDefault();
        open(() => readDungeonCode(link));
      }}
    >
      <input
        class="field"
        aria-label={shelf.paste}
        placeholder={shelf.paste}
        required
        value={link}
        onInput={(event) => setLink(event.currentTarget.value)}
      />
      <Button type="submit" size="small">
        {shelf.openLink}
      </Button>
      <label class="btn small">
        {shelf.open}
        <input type="file" class="sr-only" onChange={(event) => openFile(event.currentTarget)} />
      </label>
      {last && "fault" in last && (
        <p role="alert" class="fault">
          {cannotOpen}. {explainFault(last.fault, t.value)}
        </p>
      )}
    </form>
  );
}
