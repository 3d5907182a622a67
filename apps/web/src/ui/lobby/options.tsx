import { SERIES_LENGTHS } from "@dungeonpig/protocol";
import { WWP_PRINTINGS } from "@dungeonpig/rules";
import { hostOf, seatName, standingAt } from "../../store/roles.ts";
import type { TableSession } from "../../store/session.ts";
import { t } from "../../store/text.ts";
import { Face, Sprite } from "../kit/sprite.tsx";
import { SharedChoice, useOption } from "../table/shared-choice.tsx";
import { ClockOption, PartyOption } from "../table/table-options.tsx";
import "./options.css";

function StarterOption({ session }: { session: TableSession }) {
  const view = session.view.value;
  const { lobby, cards } = t.value;
  const { starter } = lobby.options;
  const chosen = view.seats.find(({ hero }) => hero === view.options.starter);
  const options = [
    { value: null, label: <Sprite name="dice/5" size={30} label={starter.chance} /> },
    ...view.seats.map((seat) => ({
      value: seat.hero,
      label: <Face hero={seat.hero} team={seat.team} size={32} label={cards.heroes[seat.hero].name} />,
    })),
  ];
  const hint = chosen ? starter.chosen(seatName(view, chosen, t.value)) : starter.byChance;
  return (
    <SharedChoice
      session={session}
      option="starter"
      class="starter-option"
      label={starter.label}
      hint={hint}
      options={options}
    />
  );
}

export function Options({ session }: { session: TableSession }) {
  const { view, hosting } = standingAt(session);
  const { options } = t.value.lobby;
  const dungeon = useOption(session, "dungeon");
  const host = hostOf(view);
  return (
    <section class="options panel">
      <div class="options-head">
        <h2>{options.title}</h2>
        {!hosting && host && <span class="soft clipped">{options.chosenBy(host.name)}</span>}
      </div>
      {/* <DungeonPicker {...dungeon} players={view.seats.length} /> */}
      <PartyOption session={session} />
      {view.seats.length > 1 && <StarterOption session={session} />}
      <SharedChoice
        session={session}
        option="firstTo"
        label={options.series.label}
        options={SERIES_LENGTHS.map((value) => ({ value, label: options.series.length(value) }))}
      />
      <ClockOption session={session} />
      <details>
        <summary>{options.more}</summary>
        <SharedChoice
          session={session}
          option="wwp"
          label={options.wwp.label}
          hint={options.wwp.hints[view.options.wwp]}
          options={WWP_PRINTINGS.map((value) => ({ value, label: options.wwp.printings[value] }))}
        />
      </details>
    </section>
  );
}
