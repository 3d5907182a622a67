import { t } from "../../store/text.ts";
import { NewTableButton } from "../home/new-table-button.tsx";
import { openTable } from "../home/open-table.ts";
import { Button } from "../kit/button.tsx";

/** The offer to play that ends the lesson. */
export function Graduation({ onAgain }: { onAgain: () => void }) {
  const { lesson, home } = t.value;
  return (
    <div class="row graduation">
      <Button tone="fun" icon="ui/bot" class="lesson-onward" onClick={() => openTable({ against: "easy" })}>
        {home.playBots}
      </Button>
      <NewTableButton />
      <Button tone="quiet" icon="ui/undo" onClick={onAgain}>
        {lesson.again}
      </Button>
    </div>
  );
}
