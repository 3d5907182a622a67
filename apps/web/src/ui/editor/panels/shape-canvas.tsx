import { beside, type Cell, cellAt, columnOf, type Direction, rowOf } from "@dungeonpig/rules";
import { useRef, useState } from "preact/hooks";
import { roomPicture } from "../../../art/pictures.ts";
import { t } from "../../../store/text.ts";
import { classes } from "../../kit/classes.ts";
import { Sprite } from "../../kit/sprite.tsx";
import { canvasOf, type Draft, type Place, paint } from "../model/draft.ts";
import type { Edit } from "../model/use-draft.ts";
import { nameOfRoom } from "../parts/dungeon-map.tsx";

const ARROWS: Record<string, Direction> = {
  ArrowUp: "up",
  ArrowRight: "right",
  ArrowDown: "down",
  ArrowLeft: "left",
};

interface CanvasProps {
  draft: Draft;
  edit: Edit;
  /** What the chosen tool draws; undefined rubs out. */
  brush: Place | undefined;
  cutOff: readonly Cell[];
}

interface Stroke {
  readonly place: Place | undefined;
  /** The canvas does not grow under a moving pointer. */
  readonly canvas: ReturnType<typeof canvasOf>;
}

function cellUnder({ clientX, clientY }: PointerEvent): Cell | undefined {
  const cell = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>("[data-place]")
    ?.dataset.place;
  return cell === undefined ? undefined : Number(cell);
}

export function ShapeCanvas({ draft, edit, brush, cutOff }: CanvasProps) {
  const { shape } = t.value.editor;
  const grid = useRef<HTMLFieldSetElement>(null);
  const stroke = useRef<Stroke>(null);
  const [, endStroke] = useState({});
  const [cursor, setCursor] = useState(cellAt(1, 1));
  const { columns, rows } = stroke.current?.canvas ?? canvasOf(draft);
  const tabStop = cellAt(Math.min(columnOf(cursor), columns - 1), Math.min(rowOf(cursor), rows - 1));

  /** The room tool rubs out a plain room, so that one tool both draws and corrects. */
  const placeFor = (cell: Cell) => (brush === null && draft.places.get(cell) === null ? undefined : brush);

  function beginStroke(event: PointerEvent) {
    const cell = cellUnder(event);
    if (cell === undefined || event.button !== 0) return;
    const place = placeFor(cell);
    stroke.current = { place, canvas: { columns, rows } };
    grid.current?.setPointerCapture(event.pointerId);
    edit((now) => paint(now, cell, place), stroke.current);
  }

  function goOn(event: PointerEvent) {
    const cell = cellUnder(event);
    const place = stroke.current?.place;
    // Only rooms and gaps are dragged, and a drag passes over landmarks and fixed cards.
    if (!stroke.current || place || cell === undefined) return;
    edit((now) => (now.places.get(cell) ? now : paint(now, cell, place)), stroke.current);
  }

  function finishStroke() {
    stroke.current = null;
    endStroke({});
  }

  function onKey(event: KeyboardEvent, cell: Cell) {
    const direction = ARROWS[event.key];
    if (direction)
      grid.current?.querySelector<HTMLElement>(`[data-place="${beside(cell, direction)}"]`)?.focus();
    else if (event.key === "Delete" || event.key === "Backspace") edit((now) => paint(now, cell, undefined));
    else return;
    event.preventDefault();
  }

  function labelOf(cell: Cell) {
    const place = draft.places.get(cell);
    const what =
      place === undefined ? shape.gap : place === null ? shape.dealt : nameOfRoom(place, draft.house);
    return shape.place(
      rowOf(cell) + 1,
      columnOf(cell) + 1,
      cutOff.includes(cell) ? `${what}, ${shape.cutOff}` : what,
    );
  }

  const cells = Array.from({ length: rows * columns }, (_, index) =>
    cellAt(index % columns, Math.floor(index / columns)),
  );
  return (
    <div class="shape-scroll">
      <fieldset
        ref={grid}
        class="shape-canvas"
        aria-label={shape.canvas}
        style={{ "--columns": columns }}
        onPointerDown={beginStroke}
        onPointerMove={goOn}
        onLostPointerCapture={finishStroke}
      >
        {cells.map((cell) => {
          const place = draft.places.get(cell);
          return (
            <button
              key={cell}
              type="button"
              class={classes("shape-place", cutOff.includes(cell) && "cut-off")}
              data-place={cell}
              aria-label={labelOf(cell)}
              tabIndex={cell === tabStop ? 0 : -1}
              onFocus={() => setCursor(cell)}
              onKeyDown={(event) => onKey(event, cell)}
              // A click with no pointer behind it comes from a keyboard or a screen reader.
              onClick={(event) => event.detail === 0 && edit((now) => paint(now, cell, placeFor(cell)))}
            >
              {place !== undefined && <Sprite name={roomPicture(place, draft.house)} />}
            </button>
          );
        })}
      </fieldset>
    </div>
  );
}
