import {
  type Cell,
  carrierOf,
  type FigureId,
  figureOf,
  type Input,
  otherTeam,
  prospectOf,
} from "@dungeonpig/rules";
import { oddsOf } from "./dangers.ts";
import type { Outlook } from "./outlook.ts";
import { FOLLY, VICTORY, WEIGHTS } from "./weights.ts";

/** How good it is for the hero's team that a pig be loose in this room. Only differences mean anything. */
function worthOfPigAt(outlook: Outlook, cell: Cell): number {
  const { team } = outlook.hero;
  return (
    WEIGHTS.pigFromFoeGoal * outlook.steps(cell, outlook.foeGoal) -
    WEIGHTS.pigToGoal * outlook.steps(cell, outlook.goal) +
    WEIGHTS.pigFromFoe * outlook.nearestOf(otherTeam(team), cell) -
    WEIGHTS.pigToFriend * outlook.nearestOf(team, cell)
  );
}

const ratePigMoved = (outlook: Outlook, pig: FigureId, to: Cell): number =>
  worthOfPigAt(outlook, to) - worthOfPigAt(outlook, figureOf(outlook.match, pig).at);

export function rateGrab({ match, hero, goal }: Outlook, input: Input<"grab">): number {
  return prospectOf(match, input).chance * (hero.at === goal ? VICTORY : WEIGHTS.grab);
}

/** For Ingord's lure and for the Golden Acorn. */
export function rateCall(outlook: Outlook, pig: FigureId, to: Cell): number {
  const carrier = carrierOf(outlook.match, pig);
  if (!carrier) return WEIGHTS.call * ratePigMoved(outlook, pig, to);
  if (carrier.team === outlook.hero.team) return FOLLY;
  return WEIGHTS.hitCarrier * (1 - oddsOf(carrier, "grab"));
}

/** A carried pig is worth more than a loose one, so it is thrown only for a good gain. */
export function ratePigThrown(outlook: Outlook, pig: FigureId, to: Cell): number {
  return ratePigMoved(outlook, pig, to) - (outlook.hero.carries === pig ? WEIGHTS.letGo : 0);
}
