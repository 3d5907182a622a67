import { DEALT_ROOMS, type DealtRoom, DUNGEON_LIMITS, type DungeonProblem } from "@dungeonpig/rules";
import { useState } from "preact/hooks";
import { roomPicture } from "../../../art/pictures.ts";
import type { SpriteName } from "../../../art/sprites.ts";
import { t } from "../../../store/text.ts";
import { Button } from "../../kit/button.tsx";
import { RadioGroup } from "../../kit/choices.tsx";
import { classes } from "../../kit/classes.ts";
import { Sprite } from "../../kit/sprite.tsx";
import { type Draft, onCanvas, type Place } from "../model/draft.ts";
import type { Edit } from "../model/use-draft.ts";
import { nameOfRoom } from "../parts/dungeon-map.tsx";
import { Select } from "./fields.tsx";
import { ShapeCanvas } from "./shape-canvas.tsx";
import "./shape.css";

const TOOLS = ["room", "gap", "red-base", "central", "blue-base", "fixed"] as const;
type Tool = (typeof TOOLS)[number];

function brushOf(tool: Tool, fixed: DealtRoom): Place | undefined {
  if (tool === "gap") return undefined;
  if (tool === "room") return null;
  return tool === "fixed" ? fixed : tool;
}

function Verdict({ problems }: { problems: readonly DungeonProblem[] }) {
  const { editor } = t.value;
  const playable = problems.length === 0;
  return (
    <div role="status" class={classes("shape-verdict", playable && "playable")}>
      <Sprite name={playable ? "emotes/cheer" : "emotes/shock"} size={40} />
      <div>
        <p class="display">{playable ? editor.playable : editor.unplayable}</p>
        {problems.map(editor.problem).map((sentence) => (
          <p key={sentence}>{sentence}</p>
        ))}
      </div>
    </div>
  );
}

interface ShapeProps {
  draft: Draft;
  edit: Edit;
  undo: (() => void) | undefined;
  problems: readonly DungeonProblem[];
}

export function ShapePanel({ draft, edit, undo, problems }: ShapeProps) {
  const { shape } = t.value.editor;
  const [tool, setTool] = useState<Tool>("room");
  const [fixed, setFixed] = useState<DealtRoom>("disco");
  const cutOff = problems.flatMap((problem) => (problem.kind === "cutOff" ? problem.cells : []));
  const pictureFor = (brush: Place | undefined): SpriteName =>
    brush === undefined ? "ui/close" : roomPicture(brush, draft.house);
  const options = TOOLS.map((value) => ({
    value,
    label: (
      <>
        <Sprite name={pictureFor(brushOf(value, fixed))} size={32} />
        {shape.tools[value]}
      </>
    ),
  }));
  return (
    <section class="well editor-panel">
      <div class="row shape-head">
        <div>
          <h2>{shape.title}</h2>
          <p class="soft">{shape.count(draft.places.size, DUNGEON_LIMITS.rooms)}</p>
        </div>
        <Button tone="quiet" size="small" icon="ui/undo" disabled={!undo} onClick={undo}>
          {shape.undo}
        </Button>
        <Button tone="quiet" size="small" onClick={() => edit((now) => ({ ...now, places: new Map() }))}>
          {shape.clear}
        </Button>
      </div>
      <RadioGroup
        class="shape-tools"
        label={shape.tool}
        hideLabel
        options={options}
        value={tool}
        onChange={setTool}
      />
      {tool === "fixed" && (
        <Select
          label={shape.fixedCard}
          options={DEALT_ROOMS.map((value) => ({ value, label: nameOfRoom(value, draft.house) }))}
          value={fixed}
          onChange={setFixed}
        />
      )}
      <ShapeCanvas
        draft={draft}
        edit={edit}
        brush={brushOf(tool, fixed)}
        cutOff={cutOff.map((cell) => onCanvas(draft, cell))}
      />
      <Verdict problems={problems} />
      <p class="soft">{tool === "fixed" ? shape.fixedHint : shape.hint}</p>
    </section>
  );
}
