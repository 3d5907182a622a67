import type {
  Cell,
  Direction,
  Duty,
  FigureId,
  GameEvent,
  HouseRoom,
  KnockOutCause,
  Mark,
  Mutation,
  QuestionKind,
  RollPurpose,
  RoomId,
  Team,
  TestPurpose,
  Travel,
} from "@dungeonpig/rules";

/** What things are called at the moment of an event, on this person's screen. */
export interface Names {
  /** A hero's name, or a pig's with its article: "George", "the Turbo Pig". */
  figure(id: FigureId): string;
  card(id: RoomId): string;
  mutation(id: Mutation): string;
  /** A cell, with its card if that is face up: "b2 (Dwarves Pub)". */
  place(cell: Cell): string;
  /** As it points on the screen; null for rooms that are not side by side. */
  way(from: Cell, to: Cell): Direction | null;
  house(room: HouseRoom): string;
}

type Tellers = {
  [Event in GameEvent as Event["type"]]: (event: Event, names: Names) => string;
};

const WAYS: Record<Direction, string> = { up: "up", right: "right", down: "down", left: "left" };
const TEAMS: Record<Team, string> = { red: "Red", blue: "Blue" };

const TRAVELS: Record<Travel, (who: string, to: string, by: string) => string> = {
  walk: (who, to) => `${who} goes ${to}.`,
  teleport: (who, to) => `Zap! ${who} teleports ${to}.`,
  stagger: (who, to) => `Hic! ${who} staggers ${to}.`,
  flee: (who, to) => `${who} scurries ${to}.`,
  shove: (who, to, by) => `${by} shoves ${who} ${to}.`,
  throw: (who, to, by) => `${by} hurls ${who} ${to}!`,
  pull: (who, to, by) => `Squelch! ${by} pulls ${who} ${to}.`,
  lure: (who, to, by) => `${by} lures ${who} ${to} with a carrot.`,
  shine: (who, to) => `${who} follows the glint ${to}.`,
};

const TESTS: Record<TestPurpose, (who: string) => string> = {
  attack: (who) => `${who} attacks`,
  reroll: (who) => `${who} must roll again`,
  resist: (who) => `${who} tries to stay up`,
  grab: (who) => `${who} tries to grab`,
  spines: (who) => `${who} braves the spines`,
  hold: (who) => `${who} holds on tight`,
  escape: (who) => `${who} fights the gel`,
  sober: (who) => `${who} tries to sober up`,
  pub: (who) => `${who} tries the dwarves' brew`,
  blades: (who) => `${who} faces the blades`,
  arrows: (who) => `${who} faces the arrows`,
  house: (who) => `${who} faces the house rule`,
};

const VERDICTS: Record<TestPurpose, readonly [passed: string, failed: string]> = {
  attack: ["Hit!", "Miss!"],
  reroll: ["Hit!", "Blocked!"],
  resist: ["Still up!", "Out!"],
  grab: ["Got it!", "Slipped!"],
  spines: ["Got it!", "Ouch!"],
  hold: ["Held!", "Lost it!"],
  escape: ["Free!", "Stuck!"],
  sober: ["Sober!", "Hic!"],
  pub: ["Sober!", "Hic!"],
  blades: ["Safe!", "Out!"],
  arrows: ["Safe!", "Out!"],
  house: ["Safe!", "Oh no!"],
};

const ROLLS: Record<RollPurpose, (who: string) => string> = {
  flee: (who) => `${who} flees`,
  stagger: (who) => `${who} staggers`,
  wriggle: (who) => `${who} wriggles`,
  grenade: (who) => `${who} holds the grenade`,
  joke: (who) => `${who} hopes for a laugh`,
};

const KNOCK_OUTS: Record<KnockOutCause, (who: string) => string> = {
  attack: (who) => `${who} is knocked out, and wakes up at Base!`,
  dragon: (who) => `${who} is toasted, and sent back to Base!`,
  grenade: (who) => `${who} is blown all the way to Base!`,
  blades: (who) => `The blades swat ${who} back to Base!`,
  arrows: (who) => `${who} limps back to Base like a pincushion!`,
  house: (who) => `${who} is knocked out by the house rule!`,
  breach: (who) => `${who} is knocked out for it!`,
};

const MARKED: Record<Mark, (who: string, by: string) => string> = {
  dazed: (who) => `${who} is dazed, and will miss a turn.`,
  drunk: (who) => `${who} is drunk, and can only stagger.`,
  furious: (who) => `${who} is furious. Grrr!`,
  hexed: (who, by) => `${by === who ? `${who} is hexed` : `${by} hexes ${who}`}: one action fewer next turn.`,
  mired: (who) => `${who} sinks deeper, and must beg for help.`,
  mocked: (who) => `Splat! ${who} will never live this down.`,
  pig: (who) => `Oink! ${who} turns into a pig!`,
  stinker: (who) => `Phew! ${who} is the Stinker from now on.`,
  stuck: (who) => `${who} is stuck in the gel.`,
};

const UNMARKED: Record<Mark, (who: string) => string> = {
  dazed: (who) => `${who} stops seeing stars.`,
  drunk: (who) => `${who} sobers up.`,
  furious: (who) => `${who} calms down.`,
  hexed: (who) => `The hex costs ${who} an action.`,
  mired: (who) => `${who} can stop begging.`,
  mocked: (who) => `${who} wipes away the pie.`,
  pig: (who) => `${who} is a hero again.`,
  stinker: (who) => `${who} smells fresh again.`,
  stuck: (who) => `${who} is out of the gel.`,
};

const LOST_TURNS = { dazed: "is too dazed to play", stuck: "is stuck fast", carried: "is being carried" };

const QUESTIONS: Record<QuestionKind, (who: string) => string> = {
  love: (who) => `${who} is falling in love. But with whom?`,
  word: (who) => `${who} must choose the forbidden word.`,
  joke: (who) => `${who} must get a laugh.`,
};

const BREACHES: Record<Duty, (who: string) => string> = {
  nose: (who) => `${who} gets a noseful of the stink!`,
  dance: (who) => `${who} misses the beat!`,
  word: (who) => `${who} says the forbidden word!`,
  grunt: (who) => `${who} forgets to grunt!`,
};

/** The first letter of a sentence is raised afterwards, so one may begin with "the Pig". */
const tell: Tellers = {
  roundBegan: ({ round }) => `Round ${round}`,
  turnBegan: ({ hero }, n) => `${n.figure(hero)}'s turn.`,
  turnLost: ({ hero, why }, n) => `${n.figure(hero)} ${LOST_TURNS[why]}, and misses this turn.`,
  tested: ({ hero, purpose, die, under, passed }, n) =>
    `${TESTS[purpose](n.figure(hero))}: ${die}, needing under ${under}. ${VERDICTS[purpose][passed ? 0 : 1]}`,
  rolled: ({ who, purpose, die }, n) => `${ROLLS[purpose](n.figure(who))}, and rolls a ${die}.`,
  moved: ({ who, from, to, how, by }, n) => {
    const way = n.way(from, to);
    return TRAVELS[how](n.figure(who), `${way ? `${WAYS[way]} ` : ""}to ${n.place(to)}`, n.figure(by ?? who));
  },
  stayed: ({ who, blocked }, n) =>
    blocked ? `Bonk! ${n.figure(who)} finds no way through.` : `${n.figure(who)} stays put.`,
  revealed: ({ hero, card }, n) => `${n.figure(hero)} turns up a card: ${n.card(card)}!`,
  peeked: ({ hero, cell, card }, n) =>
    `${n.figure(hero)} peeks at ${n.place(cell)}${card ? `: ${n.card(card)}` : ""}.`,
  woke: ({ pig }, n) => `${n.figure(pig)} wakes up with a squeal!`,
  grabbed: ({ hero, pig }, n) => `${n.figure(hero)} has ${n.figure(pig)}!`,
  grabFailed: ({ hero, pig }, n) => `${n.figure(pig)} slips through ${n.figure(hero)}'s fingers.`,
  dropped: ({ hero, pig }, n) => `${n.figure(hero)} drops ${n.figure(pig)}!`,
  shielded: ({ hero, target }, n) =>
    `Clang! ${n.figure(hero)} raises his shield${hero === target ? "" : ` for ${n.figure(target)}`}.`,
  attacked: ({ hero, target, reach, hit }, n) => {
    const [who, whom] = [n.figure(hero), n.figure(target)];
    if (reach === "arrow")
      return hit ? `${who}'s arrow hits ${whom}!` : `${who}'s arrow whistles past ${whom}.`;
    const door = reach === "door" ? " through the door" : "";
    return hit ? `${who} whacks ${whom}${door}!` : `${who} swings at ${whom}${door}, and misses.`;
  },
  knockedOut: ({ hero, cause }, n) => KNOCK_OUTS[cause](n.figure(hero)),
  marked: ({ hero, mark, on, by }, n) => (on ? MARKED : UNMARKED)[mark](n.figure(hero), n.figure(by ?? hero)),
  mutated: ({ card }, n) => `Poof! The pig draws a mutation: ${n.mutation(card)}!`,
  split: () => "The pig splits in two! Either one wins the match.",
  scorched: ({ hero, pig, die }, n) =>
    `Achoo! ${n.figure(pig)} sneezes fire on ${n.figure(hero)} at the ${die}.`,
  grenadeTaken: ({ hero, from }, n) =>
    from
      ? `${n.figure(from)} hands ${n.figure(hero)} the grenade. How kind!`
      : `${n.figure(hero)} picks up a fizzing grenade.`,
  exploded: ({ hero }, n) => `Boom! The grenade bursts in ${n.figure(hero)}'s hands!`,
  locked: ({ hero, cell, on }, n) =>
    on ? `Clunk! ${n.figure(hero)} locks ${n.place(cell)}.` : `The doors of ${n.place(cell)} swing open.`,
  goalMoved: ({ team, cell }, n) => `${TEAMS[team]} must now bring the pig to ${n.place(cell)}!`,
  fell: ({ hero }, n) => `Aaah! ${n.figure(hero)} falls into the Pit.`,
  houseRuleStruck: ({ hero, room }, n) => `“${n.house(room)}” strikes ${n.figure(hero)}!`,
  asked: ({ question }, n) => QUESTIONS[question.kind](n.figure(question.hero)),
  loved: ({ hero, target }, n) => `${n.figure(hero)} falls in love with ${n.figure(target)}!`,
  wordChosen: ({ hero, word }, n) => `${n.figure(hero)} forbids the word “${word}”.`,
  joked: ({ hero, laughed }, n) =>
    laughed ? `${n.figure(hero)} gets a laugh!` : `Not even a giggle for ${n.figure(hero)}.`,
  breached: ({ hero, duty }, n) => BREACHES[duty](n.figure(hero)),
  ended: ({ winner, hero }, n) => {
    if (winner === "nobody") return "Time is up, and the pig goes free: a draw.";
    return `${hero ? `${n.figure(hero)} brings home the bacon. ` : ""}${TEAMS[winner]} wins!`;
  },
};

export const events = {
  tell,
  ways: WAYS,
  tests: TESTS,
  verdicts: VERDICTS,
  rolls: ROLLS,
  thePig: (name: string) => `the ${name}`,
  theFirstPig: (name: string) => `the first ${name}`,
  theSecondPig: (name: string) => `the second ${name}`,
};
