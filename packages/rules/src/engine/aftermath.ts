import { carrierOf, standsAt } from "../match/queries.ts";
import type { Figure, Hero, Match, Pig } from "../match/state.ts";
import { MUTATION_CARDS } from "../pigs/index.ts";
import { enter } from "./entering.ts";
import { mutate } from "./fleeing.ts";
import type { Referee } from "./referee.ts";

/** What one die will do once the action is over, judged by how things stood when it was rolled (rules 7). */
export interface Note {
  readonly die: number;
  readonly scorched: readonly { hero: Hero; dragon: Pig }[];
  readonly turningBack: readonly Hero[];
  readonly mutating: readonly Pig[];
}

const sneezes = (pig: Pig): boolean => MUTATION_CARDS[pig.form].sneezes === true;

const mayReact = (match: Match, die: number): boolean =>
  match.pigs.some(sneezes) || (die === 1 && match.heroes.some((hero) => hero.pig));

/** @param fleeing the pig whose own flee roll this is: a 1 mutates it anyway */
export function noteDie({ match, notes }: Referee, die: number, fleeing?: Figure): void {
  if (!mayReact(match, die)) return;
  const dragons = match.pigs.filter(sneezes);
  const scorched: { hero: Hero; dragon: Pig }[] = [];
  for (const hero of match.heroes) {
    const dragon = dragons.find((pig) => standsAt(hero, pig.at));
    if (dragon && hero.scores.toughness <= die) scorched.push({ hero, dragon });
  }
  notes.push({
    die,
    scorched,
    turningBack: die === 1 ? match.heroes.filter((hero) => hero.pig) : [],
    mutating: die === 1 ? dragons.filter((pig) => pig !== fleeing) : [],
  });
}

export function workOffNotes(referee: Referee): void {
  for (let note = referee.notes.shift(); note && !referee.match.winner; note = referee.notes.shift()) {
    for (const { hero, dragon } of note.scorched) {
      if (hero.pig) continue;
      referee.tell?.({ type: "scorched", hero: hero.id, pig: dragon.id, die: note.die });
      referee.knockOut(hero, "dragon");
    }
    for (const hero of note.turningBack) if (hero.pig) turnBack(referee, hero);
    for (const pig of note.mutating) if (sneezes(pig)) mutate(referee, pig);
  }
}

function turnBack(referee: Referee, hero: Hero): void {
  const carrier = carrierOf(referee.match, hero.id);
  if (carrier) referee.letGo(carrier);
  referee.mark(hero, "pig", false);
  if (!referee.match.faceUp[hero.at]) enter(referee, hero);
}
