import {
  JOKE_COUNT,
  LAUGHERS_NAMED,
  PARTY_TIMES,
  type PartyMessage,
  type PersonId,
  type Piece,
  type Refusal,
} from "@dungeonpig/protocol";
import type { Verdict } from "@dungeonpig/rules";
import { isHere, playerOf, seatOf } from "./cast.ts";
import { choosing, keepInChat } from "./performing.ts";
import type { Joke, Scene } from "./state.ts";
import { isOver } from "./wait.ts";

export const isBeingTold = (joke: Joke | null): boolean =>
  joke !== null && joke.stage !== "laughed" && joke.stage !== "silence";

/** Everyone who is here but the hero's owner. Bots never laugh, so they are no audience. */
function audienceOf({ table }: Scene, joke: Joke): PersonId[] {
  const owner = seatOf(table, joke.hero)?.owner;
  return [...table.people.keys()].filter((person) => person !== owner && isHere(table, person));
}

function perform(scene: Scene, joke: Joke, piece: Piece): void {
  const isHeard = audienceOf(scene, joke).length > 0;
  joke.piece = piece;
  joke.stage = isHeard ? "listening" : "unheard";
  joke.wait = { ms: isHeard ? PARTY_TIMES.laughing : PARTY_TIMES.unheard };
  scene.table.forbidTakeBack();
  if (piece.kind !== "aloud") keepInChat(scene, joke.hero, { kind: "joke", piece });
}

function answer({ table, state }: Scene, joke: Joke, verdict: Verdict): void {
  table.play({ hero: joke.hero, verb: "joke", verdict });
  // The die's verdict is the board's to show.
  if (verdict === "die") state.joke = null;
  else state.joke = { ...joke, stage: verdict, wait: { ms: PARTY_TIMES.jokeVerdict } };
}

function runOut(scene: Scene, joke: Joke): void {
  if (joke.stage === "choosing") {
    perform(
      scene,
      joke,
      joke.forfeit ? { kind: "aloud" } : { kind: "stock", number: scene.random(JOKE_COUNT) },
    );
  } else if (joke.stage === "listening") {
    const wasHeard = joke.unmoved.length > 0 || audienceOf(scene, joke).length > 0;
    answer(scene, joke, wasHeard ? "silence" : "die");
  } else if (joke.stage === "unheard") answer(scene, joke, "die");
  else scene.state.joke = null;
}

export function settleJoke(scene: Scene): void {
  const { state, table, match } = scene;
  const [question] = match.questions;
  const isAsked = question?.kind === "joke" && question.hero === state.joke?.hero;
  if (isBeingTold(state.joke) && !isAsked) state.joke = null;
  if (state.joke && isOver(state.joke.wait, table.now)) runOut(scene, state.joke);
}

export function beginNextJoke(scene: Scene): void {
  const { state, match } = scene;
  const [question] = match.questions;
  if (question?.kind !== "joke" || isBeingTold(state.joke) || state.dare) return;
  state.joke = {
    id: ++state.lastId,
    hero: question.hero,
    forfeit: question.forfeit ?? null,
    stage: "choosing",
    piece: null,
    laughers: [],
    unmoved: [],
    ...choosing(scene, question.hero),
  };
}

export function tell(scene: Scene, sender: PersonId, piece: Piece): Refusal | undefined {
  const { joke } = scene.state;
  if (joke?.stage !== "choosing") return "party-too-late";
  if (playerOf(scene.table, joke.hero) !== sender) return "party-not-yours";
  perform(scene, joke, piece);
}

/** One laugh settles a joke, though others may join in; so does everybody keeping a straight face. */
export function laugh(
  scene: Scene,
  sender: PersonId,
  { joke: id, laughs }: PartyMessage<"laugh">,
): Refusal | undefined {
  const { joke } = scene.state;
  if (joke?.id !== id || joke.stage === "choosing" || joke.stage === "silence") return "party-too-late";
  const audience = audienceOf(scene, joke);
  if (!audience.includes(sender)) return "party-not-yours";

  const isNews = laughs
    ? !joke.laughers.includes(sender) && joke.laughers.length < LAUGHERS_NAMED
    : !joke.unmoved.includes(sender) && isBeingTold(joke);
  if (!isNews) return "party-too-late";

  if (laughs) {
    joke.laughers = [...joke.laughers, sender];
    if (isBeingTold(joke)) answer(scene, joke, "laughed");
  } else {
    joke.unmoved.push(sender);
    if (audience.every((person) => joke.unmoved.includes(person))) answer(scene, joke, "silence");
  }
}
