import {
  DEFAULT_PRESET,
  type Dungeon,
  dungeonProblems,
  PRESET_IDS,
  type PresetId,
  resolveDungeon,
} from "@dungeonpig/rules";
import { t } from "../../store/text.ts";
import { LinkButton } from "../kit/button.tsx";
import { RadioGroup } from "../kit/choices.tsx";
import { Dialog } from "../kit/dialog.tsx";
import { useDialog } from "../kit/use-dialog.ts";
import { shelf } from "./model/shelf.ts";
import { DungeonThumb } from "./parts/dungeon-map.tsx";
import { DungeonOpener } from "./parts/dungeon-opener.tsx";
import { DungeonSummary } from "./parts/dungeon-summary.tsx";
import { DungeonTile } from "./parts/dungeon-tile.tsx";
import { titleOf } from "./parts/share-dungeon.tsx";
import "./dungeon-picker.css";

type Choice = PresetId | Dungeon;

/** The presets that the lobby shows without being asked. */
const IN_SIGHT: readonly Choice[] = ["small", "corners", "printed"];

const nameOf = (choice: Choice): string =>
  typeof choice === "string" ? t.value.editor.presets[choice] : titleOf(choice);

function Tiles({
  choices,
  value,
  onChange,
}: {
  choices: readonly Choice[];
  value: Choice;
  onChange: (choice: Choice) => void;
}) {
  return (
    <ul class="dungeon-tiles plain-list">
      {choices.map((choice, index) => (
        <li key={index}>
          <DungeonTile
            dungeon={resolveDungeon(choice)}
            name={nameOf(choice)}
            current={JSON.stringify(choice) === JSON.stringify(value)}
            onClick={() => onChange(choice)}
          />
        </li>
      ))}
    </ul>
  );
}

function MoreDungeons({ value, onChange }: { value: Choice; onChange: (choice: Choice) => void }) {
  const { picker, shelf: words } = t.value.editor;
  const own = shelf.value
    .map(({ dungeon }) => dungeon)
    .filter((dungeon) => dungeonProblems(dungeon).length === 0);
  return (
    <>
      <h3>{picker.larger}</h3>
      <Tiles choices={PRESET_IDS.filter((id) => !IN_SIGHT.includes(id))} value={value} onChange={onChange} />
      <h3>{words.title}</h3>
      {own.length > 0 && <Tiles choices={own} value={value} onChange={onChange} />}
      <LinkButton size="small" tone="fun" icon="ui/pencil" href="editor" target="_blank">
        {picker.draw}
      </LinkButton>
      <DungeonOpener onOpen={onChange} />
    </>
  );
}

interface PickerProps {
  value: Choice;
  onChange: (choice: Choice) => void;
  disabled?: boolean;
  players: number;
}

/** The lobby's choice of dungeon. Everyone can look at the chosen one. */
export function DungeonPicker({ value, onChange, disabled, players }: PickerProps) {
  const { picker } = t.value.editor;
  const more = useDialog();
  const look = useDialog();
  const choose = (choice: Choice) => {
    more.close();
    onChange(choice);
  };
  const options = IN_SIGHT.map((choice) => ({
    value: choice,
    label: (
      <>
        <DungeonThumb dungeon={resolveDungeon(choice)} />
        {nameOf(choice)}
      </>
    ),
  }));
  const hint = players === 2 && value === DEFAULT_PRESET && !disabled ? picker.forTwo : undefined;
  return (
    <div class="dungeon-picker">
      <RadioGroup
        label={picker.label}
        options={options}
        value={value}
        onChange={onChange}
        disabled={disabled}
        hint={hint}
      />
      {!IN_SIGHT.includes(value) && (
        <button type="button" class="dungeon-chosen" title={picker.look} onClick={look.open}>
          <DungeonThumb dungeon={resolveDungeon(value)} />
          <span class="display clipped">{nameOf(value)}</span>
        </button>
      )}
      {!disabled && (
        <button type="button" class="link-button" onClick={more.open}>
          {picker.more}
        </button>
      )}
      {more.shown && (
        <Dialog title={picker.label} onClose={more.close}>
          <MoreDungeons value={value} onChange={choose} />
        </Dialog>
      )}
      {look.shown && (
        <Dialog title={nameOf(value)} onClose={look.close}>
          <DungeonSummary dungeon={resolveDungeon(value)} />
        </Dialog>
      )}
    </div>
  );
}
