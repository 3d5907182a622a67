import type { PartyView } from "@dungeonpig/protocol";
import type { Dare, Joke, PartyState } from "./state.ts";
import { leftOf, type Wait } from "./wait.ts";

const showDare = ({ id, kind, hero, gentle, byBot, cues, moves, stage }: Dare) => ({
  id,
  kind,
  hero,
  gentle,
  byBot,
  cues,
  moves,
  stage,
});

const showJoke = ({ unmoved, ...joke }: Joke) => joke;

export function showParty(state: PartyState, now: number): PartyView {
  const timed = <Act extends { wait: Wait; patience?: Wait }>({ wait, patience, ...shown }: Act) => ({
    ...shown,
    leftMs: leftOf(wait, now),
  });
  return {
    dare: state.dare && showDare(state.dare),
    joke: state.joke && timed(showJoke(state.joke)),
    serenades: state.serenades.map(timed),
    accusations: state.accusations.map(timed),
    spent: state.spent.map(({ person }) => person),
  };
}
