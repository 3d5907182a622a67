import { actorOf, goalOf, type HeroId, type View } from "@dungeonpig/rules";
import type { Playback } from "../../../store/playback.ts";
import { t } from "../../../store/text.ts";
import { EventLine } from "./event-line.tsx";

/** How the chase stands, for someone who has just looked up. */
function chaseOf(view: View): string {
  const { match, cards } = t.value;
  const [nearest] = view.heroes
    .filter(({ carries }) => carries !== null)
    .map(({ id, at, team }) => ({ id, steps: view.grid.distance(at, goalOf(view, team)) }))
    .sort((a, b) => a.steps - b.steps);
  if (nearest) return match.chase.carried(cards.heroes[nearest.id].name, nearest.steps);
  return view.asleep ? match.chase.asleep : match.chase.loose;
}

function isNext(view: View, mine: readonly HeroId[]): boolean {
  const at = view.heroes.findIndex(({ id }) => id === actorOf(view));
  const next = view.heroes[(at + 1) % view.heroes.length];
  return view.heroes.length > 2 && next !== undefined && !next.dazed && mine.includes(next.id);
}

/** In place of the buttons while others play: what has just happened, and how things stand. */
export function Meanwhile({
  playback,
  turned,
  mine,
}: {
  playback: Playback;
  turned: boolean;
  mine: readonly HeroId[];
}) {
  const view = playback.view.value;
  const latest = playback.told.value.findLast(
    ({ event }) => event.type !== "turnBegan" && event.type !== "roundBegan",
  );
  return (
    <div class="meanwhile">
      {latest && <EventLine moment={latest} turned={turned} />}
      {view.winner === null && (
        <p class="meanwhile-outlook">
          {isNext(view, mine) && <strong>{t.value.match.youAreNext} </strong>}
          {chaseOf(view)}
        </p>
      )}
    </div>
  );
}
