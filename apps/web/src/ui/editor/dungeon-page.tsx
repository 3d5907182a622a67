import { readDungeonCode, writeDungeonCode } from "@dungeonpig/record";
import type { Dungeon } from "@dungeonpig/rules";
import { address } from "../../routing/navigation.ts";
import { t } from "../../store/text.ts";
import { LinkButton } from "../kit/button.tsx";
import { MessagePage } from "../kit/message-page.tsx";
import { usePageTitle } from "../kit/page-title.ts";
import { TopBar } from "../kit/top-bar.tsx";
import { explainFault, tryToOpen } from "./model/open.ts";
import { DungeonSummary } from "./parts/dungeon-summary.tsx";
import { ShareDungeon, titleOf } from "./parts/share-dungeon.tsx";
import "./editor.css";

function Invitation({ dungeon }: { dungeon: Dungeon }) {
  usePageTitle(titleOf(dungeon));
  return (
    <>
      <TopBar />
      <main class="dungeon-page panel stack">
        <h1 dir="auto">{titleOf(dungeon)}</h1>
        <DungeonSummary dungeon={dungeon} />
        <ShareDungeon dungeon={dungeon} />
        <LinkButton size="small" icon="ui/pencil" href={`editor?copy=${writeDungeonCode(dungeon)}`}>
          {t.value.editor.share.edit}
        </LinkButton>
      </main>
    </>
  );
}

/** Where a dungeon's link leads. */
export function DungeonPage() {
  const opened = tryToOpen(() => readDungeonCode(address.value.pathname));
  if ("dungeon" in opened) return <Invitation dungeon={opened.dungeon} />;
  const { editor, common } = t.value;
  return (
    <MessagePage title={editor.cannotOpen} text={explainFault(opened.fault, t.value)}>
      <LinkButton tone="primary" href=".">
        {common.goHome}
      </LinkButton>
      <LinkButton icon="ui/pencil" href="editor">
        {editor.title}
      </LinkButton>
    </MessagePage>
  );
}
