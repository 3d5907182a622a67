import type { HeroId, Team } from "@dungeonpig/rules";
import { reducedMotion } from "../../store/preferences.ts";
import { Sprite } from "../kit/sprite.tsx";
import { Figurine } from "../table/figurine.tsx";
import "./podium.css";

const CONFETTI = 56;
const GOLDEN_RATIO = 1.618034;

/** The winners in a row, with the crowned pig on the head of the one in the middle. */
export function Podium({
  team,
  heroes,
  scorer,
}: {
  team: Team;
  heroes: readonly HeroId[];
  scorer: HeroId | undefined;
}) {
  const middle = scorer && heroes.includes(scorer) ? scorer : heroes[0];
  const row = heroes.filter((hero) => hero !== middle);
  if (middle) row.splice(Math.ceil(row.length / 2), 0, middle);
  return (
    <div class="podium">
      {row.map((hero) => (
        <div key={hero} class={hero === middle ? "podium-scorer" : ""}>
          {hero === middle && (
            <span class="podium-pig">
              <Sprite name="pigs/plain" />
              <Sprite name="ui/crown" />
            </span>
          )}
          <Figurine hero={hero} team={team} />
        </div>
      ))}
    </div>
  );
}

/** It falls once and is gone, so that the screen comes to rest. */
export function Confetti() {
  if (reducedMotion.value) return null;
  return (
    <div class="confetti">
      {Array.from({ length: CONFETTI }, (_, index) => (
        <i
          key={index}
          style={{ "--across": (index * GOLDEN_RATIO) % 1, "--late": ((index * 37) % CONFETTI) / CONFETTI }}
        />
      ))}
    </div>
  );
}
