import {
  DARE_ATTEMPTS,
  DARE_MOVES,
  type DareMove,
  dareLength,
  judgeDare,
  PARTY_TIMES,
  type PartyMessage,
  type PersonId,
  type Refusal,
  reachOf,
} from "@dungeonpig/protocol";
import { noteBreach } from "./breaches.ts";
import { isBot, isHere, owes, playerOf, seatOf } from "./cast.ts";
import { botMoves, cuesFor } from "./choreography.ts";
import { takeDueDare } from "./dare-queue.ts";
import type { Dare, DueDare, Scene } from "./state.ts";
import { isOver, prolong } from "./wait.ts";

/* A dare is failed only by what its player's own screen reports. Silence starts it afresh, or lets them off. */

const isGentle = ({ table }: Scene, { hero }: DueDare): boolean =>
  !isBot(table, hero) && Boolean(seatOf(table, hero)?.gentle);

function begin(scene: Scene, { hero, kind }: DueDare, attempt: number): void {
  const byBot = isBot(scene.table, hero);
  scene.state.dare = {
    id: ++scene.state.lastId,
    kind,
    hero,
    gentle: isGentle(scene, { hero, kind }),
    byBot,
    cues: cuesFor(kind, byBot, scene.random),
    moves: [],
    stage: "ready",
    attempt,
    wait: { ms: byBot ? PARTY_TIMES.botPause : PARTY_TIMES.dareReady },
  };
}

function run(dare: Dare, now: number, ms: number): void {
  dare.stage = "running";
  dare.startedAt = now;
  dare.wait = { ms };
}

function conclude(dare: Dare, stage: "passed" | "failed" | "excused"): void {
  dare.stage = stage;
  dare.wait = { ms: PARTY_TIMES.dareVerdict };
}

function startAfresh(scene: Scene, dare: Dare): void {
  if (dare.attempt < DARE_ATTEMPTS) begin(scene, dare, dare.attempt + 1);
  else conclude(dare, "excused");
}

const isUndecided = (dare: Dare): boolean => dare.stage === "ready" || dare.stage === "running";

/** The seat has changed hands or become gentle, its player has gone, or the server has restarted. */
function isDisturbed(scene: Scene, dare: Dare): boolean {
  const { table } = scene;
  if (dare.byBot !== isBot(table, dare.hero) || dare.gentle !== isGentle(scene, dare)) return true;
  if (dare.stage !== "running") return false;
  return dare.startedAt === undefined || !(dare.byBot || isHere(table, playerOf(table, dare.hero)));
}

function runOut(scene: Scene, dare: Dare): void {
  if (!isUndecided(dare)) {
    if (dare.stage === "failed") noteBreach(scene.state, { hero: dare.hero, duty: dare.kind });
    scene.state.dare = null;
  } else if (dare.byBot && dare.stage === "ready") {
    dare.moves = botMoves(dare);
    run(dare, scene.table.now, dareLength(dare));
  } else if (dare.byBot) conclude(dare, judgeDare(dare, reachOf(dare.moves)).verdict ?? "excused");
  else if (dare.stage === "ready" || dare.gentle) conclude(dare, "excused");
  else startAfresh(scene, dare);
}

export function settleDare(scene: Scene): void {
  const { state, table, match } = scene;
  const { dare } = state;
  if (!dare) return;
  if (table.options.party !== "screen" || !owes(match, dare.hero, dare.kind)) state.dare = null;
  else if (isUndecided(dare) && isDisturbed(scene, dare)) startAfresh(scene, dare);
  else if (isOver(dare.wait, table.now)) runOut(scene, dare);
}

/** Dares come one at a time, after any question. */
export function beginNextDare(scene: Scene): void {
  const { state, table, match } = scene;
  if (table.options.party !== "screen") state.due = [];
  if (state.dare || match.questions.length > 0) return;
  const due = takeDueDare(scene);
  if (due) begin(scene, due, 1);
}

function dareOf({ state, table }: Scene, sender: PersonId, id: number): Dare | Refusal {
  const { dare } = state;
  if (dare?.id !== id || !isUndecided(dare)) return "party-too-late";
  return playerOf(table, dare.hero) === sender ? dare : "party-not-yours";
}

/** In order of time, since one person's two screens may both report. Only the latest `wait` tells anything. */
function withMove(moves: readonly DareMove[], move: DareMove): DareMove[] {
  const all = [...moves, move].sort(([a], [b]) => a - b);
  return all.filter(([, action], index) => action !== "wait" || index === all.length - 1);
}

export function moveInDare(
  scene: Scene,
  sender: PersonId,
  { dare: id, at, action }: PartyMessage<"dareMove">,
): Refusal | undefined {
  const { now } = scene.table;
  const dare = dareOf(scene, sender, id);
  if (typeof dare === "string") return dare;
  if (isDisturbed(scene, dare)) return;
  if (dare.stage === "ready") {
    run(dare, now, dare.gentle ? PARTY_TIMES.gentleIdle : dareLength(dare) + PARTY_TIMES.dareLag);
  }
  // Such a move was delayed beyond judging, or comes from a clock that is not to be believed.
  const fromTheFuture = at > now - (dare.startedAt ?? now) + PARTY_TIMES.dareLag;
  if (fromTheFuture && !dare.gentle) startAfresh(scene, dare);
  else if (dare.moves.length >= DARE_MOVES) conclude(dare, "excused");
  else judge(dare, [at, action], now);
}

function judge(dare: Dare, move: DareMove, now: number): void {
  const done = judgeDare(dare, reachOf(dare.moves)).results.length;
  dare.moves = withMove(dare.moves, move);
  const { verdict, results } = judgeDare(dare, reachOf(dare.moves));
  if (verdict) conclude(dare, verdict);
  else if (dare.gentle && results.length > done) prolong(dare.wait, now, PARTY_TIMES.gentleIdle);
}

export function interruptDare(scene: Scene, sender: PersonId, id: number): Refusal | undefined {
  const dare = dareOf(scene, sender, id);
  if (typeof dare === "string") return dare;
  startAfresh(scene, dare);
}
