import {
  DEALT_ROOMS,
  type Dungeon,
  HOUSE_ROOMS,
  type HouseRule,
  type HouseRules,
  type RoomId,
  readRows,
} from "@dungeonpig/rules";
import { t } from "../../../store/text.ts";
import { Sprite } from "../../kit/sprite.tsx";
import { DungeonMap, nameOfRoom } from "./dungeon-map.tsx";
import "./parts.css";

export function HouseRuleCard({ rule }: { rule: HouseRule }) {
  return (
    <div class="house-card">
      <Sprite name="rooms/house" size={64} />
      <div>
        <p class="display" dir="auto">
          {rule.name}
        </p>
        {rule.text && (
          <p class="house-card-text" dir="auto">
            {rule.text}
          </p>
        )}
        <p>{t.value.cards.houseRule(rule)}</p>
      </div>
    </div>
  );
}

function RoomList({ label, rooms, house }: { label: string; rooms: readonly RoomId[]; house: HouseRules }) {
  if (rooms.length === 0) return null;
  return (
    <p>
      <span class="soft">{label}:</span> {rooms.map((room) => nameOfRoom(room, house)).join(", ")}
    </p>
  );
}

/** All that a player may know of a dungeon before the deal. */
export function DungeonSummary({ dungeon }: { dungeon: Dungeon }) {
  const { summary } = t.value.editor;
  const { always, pool, house } = dungeon;
  const used = [...readRows(dungeon.rooms).cards, ...always, ...pool];
  return (
    <div class="stack dungeon-summary">
      <DungeonMap dungeon={dungeon} />
      <RoomList label={summary.always} rooms={always} house={house} />
      <RoomList
        label={summary.never}
        rooms={DEALT_ROOMS.filter((room) => !used.includes(room))}
        house={house}
      />
      {HOUSE_ROOMS.map((room) => house[room] && <HouseRuleCard key={room} rule={house[room]} />)}
    </div>
  );
}
