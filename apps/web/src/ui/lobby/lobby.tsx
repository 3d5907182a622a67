import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { standingAt } from "../../store/roles.ts";
import type { TableSession } from "../../store/session.ts";
import { t } from "../../store/text.ts";
import { classes } from "../kit/classes.ts";
import { Invitation } from "../table/invitation.tsx";
import { ChatPanel } from "../talk/chat-panel.tsx";
import { Company } from "./company.tsx";
import { HeroPicker, useSeatInHand } from "./hero-picker.tsx";
import { Options } from "./options.tsx";
import { StartBar } from "./start-bar.tsx";
import { Teams } from "./teams.tsx";
import "./lobby.css";

interface LobbyProps {
  session: TableSession;
  bar: ComponentChildren;
  big: boolean;
}

export function Lobby({ session, bar, big }: LobbyProps) {
  const { lobby, table } = t.value;
  const hand = useSeatInHand(session);
  useEffect(() => {
    // The match fetches it again if this fails.
    import("../../board/index.ts").then(({ preloadBoard }) => preloadBoard()).catch(() => {});
  }, []);
  return (
    <div class={classes("lobby", big && "lobby-big", standingAt(session).hosting && "lobby-host")}>
      {bar}
      <main>
        <div class="lobby-main">
          <Teams session={session} hand={hand} />
          <HeroPicker session={session} hand={hand} />
          <div class="lobby-foot">
            <Company session={session} big={big} />
            {!big && (
              <section class="lobby-talk panel" aria-label={lobby.talk}>
                <ChatPanel session={session} />
              </section>
            )}
          </div>
        </div>
        <div class="lobby-side">
          <section class="lobby-invite panel">
            <h2>{table.links.title}</h2>
            <Invitation session={session} />
          </section>
          {!big && <Options session={session} />}
          <StartBar session={session} />
        </div>
      </main>
    </div>
  );
}
