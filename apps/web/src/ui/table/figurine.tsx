import type { HeroId, Team } from "@dungeonpig/rules";
import { Sprite } from "../kit/sprite.tsx";
import "./figurine.css";

/** A hero on their team's stand, as wide as its parent. */
export function Figurine({ hero, team }: { hero: HeroId; team: Team }) {
  return (
    <span class="figurine">
      <Sprite name={`teams/${team}-stand`} />
      <Sprite name={`heroes/${hero}`} />
    </span>
  );
}
