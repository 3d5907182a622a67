import { viewOf } from "@dungeonpig/rules";
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { t } from "../../store/text.ts";
import { usePageTitle } from "../kit/page-title.ts";
import { TopBar } from "../kit/top-bar.tsx";
import { MatchScreen } from "../match/match-screen.tsx";
import { Controls } from "./controls.tsx";
import type { Film } from "./film.ts";
import { useWinder } from "./use-winder.ts";
import "./replay.css";

interface PlayerProps {
  film: Film;
  title: string;
  /** For the top bar. */
  children: ComponentChildren;
}

export function Player({ film, title, children }: PlayerProps) {
  const { replay, table } = t.value;
  usePageTitle(title);
  const winder = useWinder(film.steps.length);
  const [secrets, setSecrets] = useState(false);
  const { at, jumps, last } = winder;

  // The screen takes a new beginning for a new match, and shows that without animation.
  const start = useMemo(() => ({ ...film.start }), [film, jumps]);
  const story = useMemo(() => {
    const still = film.stills[at] ?? film.dealt;
    return { steps: film.steps.slice(0, at), now: secrets ? still : viewOf(still, []) };
  }, [film, at, secrets]);

  // A record names every seat but a bot's.
  const players = Object.fromEntries(
    film.start.heroes.map(({ id }) => {
      const name = film.record.players[id];
      return [id, { name: name ?? table.bot, bot: name === undefined }];
    }),
  );
  const notes = [
    !film.honest && replay.altered,
    film.record.result.abandoned && at === last && replay.abandoned,
  ].filter(Boolean);

  return (
    <MatchScreen
      start={start}
      {...story}
      players={players}
      mine={[]}
      onShown={winder.onShown}
      slots={{
        bar: <TopBar title={title}>{children}</TopBar>,
        banner: notes.length > 0 && (
          <p class="replay-note panel" role="status">
            {notes.join(" ")}
          </p>
        ),
        controls: (
          <Controls winder={winder} round={story.now.round} secrets={secrets} onSecrets={setSecrets} />
        ),
      }}
    />
  );
}
