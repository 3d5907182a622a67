import { HEROES, type HeroId, STATS } from "@dungeonpig/rules";
import { t } from "../../store/text.ts";
import { Sprite } from "./sprite.tsx";
import "./scores.css";

/** A hero's three scores. Unless `named`, only a screen reader is told which is which. */
export function Scores({ hero, named = false }: { hero: HeroId; named?: boolean }) {
  return (
    <span class="hero-scores">
      {STATS.map((stat) => (
        <span key={stat}>
          <Sprite name={`stats/${stat}`} />
          <span class={named ? undefined : "sr-only"}>{t.value.cards.stats[stat].name} </span>
          <b>{HEROES[hero].scores[stat]}</b>{" "}
        </span>
      ))}
    </span>
  );
}
