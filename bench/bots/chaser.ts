import type { Player } from "@dungeonpig/bots";
import {
  actorOf,
  allPigs,
  type Cell,
  carrierOf,
  goalOf,
  type Hero,
  heroOf,
  type Input,
  legalInputs,
  pick,
  seededRandom,
  type View,
} from "@dungeonpig/rules";

function aimsOf(view: View, hero: Hero): Cell[] {
  if (hero.carries || hero.pig) return [goalOf(view, hero.team)];
  const pigs = allPigs(view);
  const wanted = pigs.filter(({ id }) => carrierOf(view, id)?.team !== hero.team);
  return (wanted.length > 0 ? wanted : pigs).map(({ at }) => at);
}

/**
 * The yardstick, which shares nothing with the bots: it walks to the pig, grabs it, carries it home and hits
 * the other side's carrier. It uses no power and minds no room.
 */
export const chaser: Player = (view, seed) => {
  const hero = heroOf(view, actorOf(view) ?? view.turn.hero);
  const aims = aimsOf(view, hero);
  const distance = (cell: Cell) => Math.min(...aims.map((aim) => view.grid.distance(cell, aim)));

  function rank(input: Input): number {
    switch (input.verb) {
      case "grab":
        return 3;
      case "attack": {
        const target = heroOf(view, input.target);
        return target.carries && target.team !== hero.team && !hero.carries ? 2 : -2;
      }
      case "move":
        return distance(input.cell) < distance(hero.at) ? 1 + 1 / (2 + distance(input.cell)) : -2;
      case "stagger":
        return distance(hero.at) > 0 ? 1 : -2;
      case "joke":
        return input.verdict === "die" ? 0 : -2;
      case "end":
        return 0;
      case "pass":
        return -1;
      default:
        return -3;
    }
  }

  const inputs = legalInputs(view).filter((input) => input.hero === hero.id);
  const best = Math.max(...inputs.map(rank));
  const input = pick(
    inputs.filter((input) => rank(input) === best),
    seededRandom(seed),
  );
  return input.verb === "word" ? { ...input, word: "turnip" } : input;
};
