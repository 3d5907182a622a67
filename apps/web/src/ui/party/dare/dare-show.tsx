import { type DareView, reachOf } from "@dungeonpig/protocol";
import { useState } from "preact/hooks";
import type { TableSession } from "../../../store/session.ts";
import { t } from "../../../store/text.ts";
import { Sprite } from "../../kit/sprite.tsx";
import { Audience } from "../audience.tsx";
import { isMine, playerName } from "../players.ts";
import { DareCard } from "./dare-card.tsx";
import { PADS } from "./pads.tsx";
import { useFrames } from "./use-frames.ts";
import { useKeys } from "./use-keys.ts";
import { usePerformance } from "./use-performance.ts";

interface DareProps {
  session: TableSession;
  dare: DareView;
}

/** A watcher who has fallen further behind than this catches up. */
const BEHIND_MS = 800;

function Performed({ session, dare }: DareProps) {
  const { moment, act } = usePerformance(session, dare);
  useKeys(PADS[dare.kind], act);
  const footer = (
    <p>
      <Sprite name="ui/eye" /> {t.value.party.dare.yours}{" "}
      <span class="dare-keys">{t.value.party.dare.keys}</span>
    </p>
  );
  return <DareCard dare={dare} moment={moment} act={act} footer={footer} />;
}

/** The audience's clock never runs past what the player has reported, so it shows no miss that is only lag. */
function Watched({ session, dare }: DareProps) {
  const [played, setPlayed] = useState(0);
  const reach = reachOf(dare.moves);
  const earliest = dare.byBot ? 0 : reach - BEHIND_MS;
  const timed = dare.stage === "running" && !dare.gentle;
  useFrames(timed, (_, sinceLast) =>
    setPlayed((now) => Math.min(reach, Math.max(earliest, now + sinceLast))),
  );
  const footer = (
    <>
      <p>{t.value.party.dare.theirs(playerName(session, dare.hero))}</p>
      <Audience session={session} />
    </>
  );
  const now = dare.moves.length === 0 ? -1 : timed ? played : reach;
  return <DareCard dare={dare} moment={{ now, moves: dare.moves }} footer={footer} />;
}

export function DareShow(props: DareProps) {
  const Screen = isMine(props.session, props.dare.hero) ? Performed : Watched;
  return <Screen key={props.dare.id} {...props} />;
}
