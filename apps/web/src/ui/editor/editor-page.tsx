import { DUNGEON_LIMITS, dungeonProblems } from "@dungeonpig/rules";
import { address } from "../../routing/navigation.ts";
import { t } from "../../store/text.ts";
import { usePageTitle } from "../kit/page-title.ts";
import { TopBar } from "../kit/top-bar.tsx";
import { dungeonOf } from "./model/draft.ts";
import { useDraft } from "./model/use-draft.ts";
import { CardsPanel } from "./panels/cards-panel.tsx";
import { Line } from "./panels/fields.tsx";
import { HousePanel } from "./panels/house-panel.tsx";
import { ShapePanel } from "./panels/shape-panel.tsx";
import { ShelfPanel } from "./panels/shelf-panel.tsx";
import { ShareDungeon } from "./parts/share-dungeon.tsx";
import { TrialPanel } from "./trial/trial-panel.tsx";
import "./editor.css";

export function EditorPage() {
  const { editor } = t.value;
  usePageTitle(editor.title);
  const { id, draft, edit, undo } = useDraft(address.value.searchParams);
  const dungeon = dungeonOf(draft);
  const problems = dungeonProblems(dungeon);
  const [problem] = problems;
  return (
    <>
      <TopBar title={editor.title} />
      <main class="editor">
        <div class="editor-column">
          <ShapePanel draft={draft} edit={edit} undo={undo} problems={problems} />
          <CardsPanel draft={draft} edit={edit} />
          <HousePanel draft={draft} edit={edit} />
        </div>
        <div class="editor-column">
          <section class="panel editor-panel">
            <h2>{editor.share.title}</h2>
            <Line
              label={editor.name}
              most={DUNGEON_LIMITS.nameLength}
              value={draft.name}
              onChange={(name) => edit((now) => ({ ...now, name }), "name")}
            />
            {problem ? (
              <p class="fault">{`${editor.unplayable}. ${editor.problem(problem)}`}</p>
            ) : (
              <ShareDungeon dungeon={dungeon} />
            )}
          </section>
          <TrialPanel dungeon={dungeon} playable={!problem} />
          <ShelfPanel currentId={id} />
        </div>
      </main>
    </>
  );
}
