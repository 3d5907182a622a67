import {
  DUNGEON_LIMITS,
  HOUSE_EFFECTS,
  HOUSE_ROOMS,
  HOUSE_WHO,
  type HouseRoom,
  type HouseRule,
  STATS,
} from "@dungeonpig/rules";
import { t } from "../../../store/text.ts";
import { cardsOf, type Draft } from "../model/draft.ts";
import { readyMadeRooms } from "../model/ready-made.ts";
import type { Edit } from "../model/use-draft.ts";
import { HouseRuleCard } from "../parts/dungeon-summary.tsx";
import { Line, Select } from "./fields.tsx";

function RuleFields({
  rule,
  onChange,
}: {
  rule: HouseRule;
  onChange: (rule: HouseRule, gesture?: string) => void;
}) {
  const { editor, cards } = t.value;
  const { house } = editor;
  const tests = STATS.map((value) => ({ value, label: cards.stats[value].name }));
  return (
    <>
      <Line
        label={house.name}
        most={DUNGEON_LIMITS.houseNameLength}
        value={rule.name}
        onChange={(name) => onChange({ ...rule, name }, "name")}
      />
      <Line
        label={rule.effect === "forfeit" ? house.forfeitText : house.text}
        most={DUNGEON_LIMITS.houseTextLength}
        value={rule.text ?? ""}
        onChange={(text) => onChange({ ...rule, text: text || undefined }, "text")}
      />
      <div class="editor-choices">
        <Select
          label={house.who}
          options={HOUSE_WHO.map((value) => ({ value, label: house.whos[value] }))}
          value={rule.who}
          onChange={(who) => onChange({ ...rule, who })}
        />
        <Select
          label={house.effect}
          options={HOUSE_EFFECTS.map((value) => ({ value, label: house.effects[value] }))}
          value={rule.effect}
          onChange={(effect) => onChange({ ...rule, effect })}
        />
        <Select
          label={house.test}
          options={[{ value: undefined, label: house.noTest }, ...tests]}
          value={rule.test}
          onChange={(test) => onChange({ ...rule, test })}
        />
      </div>
      <HouseRuleCard rule={rule} />
    </>
  );
}

const sameRule = (a: HouseRule, b: HouseRule): boolean =>
  a.name === b.name && a.text === b.text && a.who === b.who && a.test === b.test && a.effect === b.effect;

function HouseRoomEditor({ room, draft, edit }: { room: HouseRoom; draft: Draft; edit: Edit }) {
  const { editor, cards } = t.value;
  const rule = draft.house[room];
  const readyMade = readyMadeRooms(t.value);
  const chosen = rule && (readyMade.find((ready) => sameRule(ready, rule)) ?? rule);
  const own: HouseRule =
    rule && chosen === rule ? rule : { name: editor.house.ownName, who: "anyone", effect: "drop" };
  const setRule = (next: HouseRule | undefined, field?: string) =>
    edit((now) => {
      const { [room]: _replaced, ...others } = now.house;
      return { ...now, house: next ? { ...others, [room]: next } : others };
    }, field && `${room} ${field}`);
  const isDealt = cardsOf(draft).some((card) => card.room === room && card.use !== "never");
  return (
    <fieldset class="editor-house" aria-label={cards.rooms[room].name}>
      <Select
        label={cards.rooms[room].name}
        options={[
          { value: undefined, label: editor.house.none },
          ...readyMade.map((value) => ({ value, label: value.name })),
          { value: own, label: editor.house.own },
        ]}
        value={chosen}
        onChange={setRule}
      />
      {rule && <RuleFields rule={rule} onChange={setRule} />}
      {rule && !isDealt && <p class="fault">{editor.house.notDealt}</p>}
    </fieldset>
  );
}

export function HousePanel({ draft, edit }: { draft: Draft; edit: Edit }) {
  const { house } = t.value.editor;
  return (
    <section class="panel editor-panel">
      <h2>{house.title}</h2>
      <p class="soft">{house.hint}</p>
      {HOUSE_ROOMS.map((room) => (
        <HouseRoomEditor key={room} room={room} draft={draft} edit={edit} />
      ))}
    </section>
  );
}
