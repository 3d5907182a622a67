import { useState } from "preact/hooks";
import { knownTables, unlistTable } from "../../store/known-tables.ts";
import { basics } from "../../store/text.ts";
import { Sprite } from "../kit/sprite.tsx";

const SHOWN_AT_FIRST = 2;

const listed = () => knownTables().filter((known) => known.players);

export function RecentTables() {
  const { recent } = basics.value.home;
  const [tables, setTables] = useState(listed);
  const [most, setMost] = useState(SHOWN_AT_FIRST);
  if (tables.length === 0) return null;
  const forget = (path: string) => {
    unlistTable(path);
    setTables(listed());
  };
  return (
    <nav class="recent-tables" aria-label={recent.title}>
      <ul class="plain-list">
        {tables.slice(0, most).map(({ path, players = [], playing }) => {
          const names = players.join(", ") || recent.nobody;
          return (
            <li key={path} class="well">
              <a href={path}>
                <Sprite name={playing ? "ui/play" : "ui/undo"} />
                <span class="display">{playing ? recent.carryOn : recent.goBack}</span>
                <span class="clipped soft">{names}</span>
              </a>
              <button type="button" aria-label={recent.forget(names)} onClick={() => forget(path)}>
                <Sprite name="ui/close" size={18} />
              </button>
            </li>
          );
        })}
      </ul>
      {tables.length > most && (
        <button type="button" class="link-button" onClick={() => setMost(Infinity)}>
          {recent.more(tables.length - most)}
        </button>
      )}
    </nav>
  );
}
