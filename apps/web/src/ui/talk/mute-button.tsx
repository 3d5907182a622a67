import type { PersonId } from "@dungeonpig/protocol";
import type { TableSession } from "../../store/session.ts";
import { t } from "../../store/text.ts";
import { IconButton } from "../kit/button.tsx";
import { isMuted, toggleMute } from "./mutes.ts";

export function MuteButton({ session, person }: { session: TableSession; person: PersonId }) {
  const name = session.view.value.people.get(person)?.name;
  if (name === undefined || person === session.you.value.person) return null;
  const muted = isMuted(session, person);
  return (
    <IconButton
      icon="ui/mute"
      tone={muted ? "primary" : "quiet"}
      label={t.value.talk.mute(name)}
      aria-pressed={muted}
      onClick={() => toggleMute(session, person)}
    />
  );
}
