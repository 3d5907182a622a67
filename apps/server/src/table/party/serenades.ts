import {
  PARTY_TIMES,
  type PartyMessage,
  type PersonId,
  type Piece,
  type Refusal,
  VERSE_COUNT,
} from "@dungeonpig/protocol";
import { type HeroId, heroOf } from "@dungeonpig/rules";
import { playerOf } from "./cast.ts";
import { choosing, keepInChat } from "./performing.ts";
import type { Scene, Serenade } from "./state.ts";
import { isOver } from "./wait.ts";

function perform(scene: Scene, serenade: Serenade, piece: Piece): void {
  serenade.piece = piece;
  serenade.wait = { ms: PARTY_TIMES.singing };
  keepInChat(scene, serenade.hero, { kind: "verse", piece, target: serenade.target });
}

/** Love is sung once, whether or not there was anybody to choose. Play goes on meanwhile. */
export function settleSerenades(scene: Scene): void {
  const { state, table, match } = scene;
  // A take-back can undo a love.
  const isInLove = (hero: HeroId) => heroOf(match, hero).loves !== null;
  state.lovers = state.lovers.filter(isInLove);
  state.serenades = state.serenades.filter(
    ({ hero, piece, wait }) => isInLove(hero) && !(piece && isOver(wait, table.now)),
  );

  for (const serenade of state.serenades) {
    if (isOver(serenade.wait, table.now)) {
      perform(scene, serenade, { kind: "stock", number: scene.random(VERSE_COUNT) });
    }
  }
  for (const { id: hero, loves: target } of match.heroes) {
    if (!target || state.lovers.includes(hero)) continue;
    state.lovers.push(hero);
    state.serenades.push({ id: ++state.lastId, hero, target, piece: null, ...choosing(scene, hero) });
  }
}

export function sing(scene: Scene, sender: PersonId, message: PartyMessage<"sing">): Refusal | undefined {
  const serenade = scene.state.serenades.find(({ hero, piece }) => hero === message.hero && !piece);
  if (!serenade) return "party-too-late";
  if (playerOf(scene.table, serenade.hero) !== sender) return "party-not-yours";
  perform(scene, serenade, message.piece);
}
