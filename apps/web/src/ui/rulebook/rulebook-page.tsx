import { t } from "../../store/text.ts";
import { LinkButton } from "../kit/button.tsx";
import { Dialog } from "../kit/dialog.tsx";
import { usePageTitle } from "../kit/page-title.ts";
import { TopBar } from "../kit/top-bar.tsx";
import { Rulebook } from "./rulebook.tsx";

export function RulebookPage() {
  const { title, lesson } = t.value.rulebook;
  usePageTitle(title);
  return (
    <>
      <TopBar title={title} />
      <main class="rulebook-page panel stack">
        <Rulebook />
        <LinkButton href="lesson" tone="fun" icon="ui/power">
          {lesson}
        </LinkButton>
      </main>
    </>
  );
}

/** The same book over a table, so that looking something up costs nobody their seat. */
export function RulebookDialog({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title={t.value.rulebook.title} onClose={onClose} wide>
      <Rulebook />
    </Dialog>
  );
}
