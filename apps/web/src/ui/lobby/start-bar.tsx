import { TEAMS } from "@dungeonpig/rules";
import { hostOf, standingAt } from "../../store/roles.ts";
import type { TableSession } from "../../store/session.ts";
import { t } from "../../store/text.ts";
import { Button } from "../kit/button.tsx";
import { NextCommitment } from "../table/dice-dialog.tsx";
import "./start-bar.css";

export function StartBar({ session }: { session: TableSession }) {
  const { view, hosting } = standingAt(session);
  const { lobby } = t.value;
  const empty = TEAMS.filter((team) => !view.seats.some((seat) => seat.team === team));
  const lacking = empty[0] && (empty.length > 1 ? lobby.needsBoth : lobby.needs[empty[0]]);
  return (
    <div class="start-bar">
      {hosting ? (
        <>
          {lacking && <p>{lacking}</p>}
          <Button
            tone="primary"
            size="big"
            disabled={empty.length > 0 || !session.online.value}
            onClick={() => session.send({ type: "start" })}
          >
            {lobby.start}
          </Button>
        </>
      ) : (
        <p class="well start-wait">{lacking ?? lobby.waitingFor(hostOf(view)?.name ?? t.value.table.host)}</p>
      )}
      <NextCommitment session={session} />
    </div>
  );
}
