import type { Team, Verb } from "@dungeonpig/rules";

/** What the screen offers: the verbs that the rules know, less those of the party, and Silvana's own word. */
export type Deed = Exclude<Verb, "word" | "joke" | "breach"> | "shoot" | "teleport";

const TEAMS: Record<Team, string> = { red: "Red", blue: "Blue" };

const verbs: Record<Deed, string> = {
  move: "Move",
  teleport: "Teleport",
  stagger: "Stagger",
  grab: "Grab",
  attack: "Attack",
  shoot: "Shoot",
  release: "Let go",
  end: "End turn",
  lure: "Lure",
  shove: "Shove",
  throw: "Throw",
  peek: "Peek",
  hex: "Hex",
  pull: "Pull out",
  pass: "Pass",
  shine: "Shine",
  lock: "Lock",
  love: "Love",
};

const deeds: Record<Deed, (whom: string, where: string) => string> = {
  move: (_, where) => `Move to ${where}`,
  teleport: (_, where) => `Teleport to ${where}`,
  stagger: () => "Stagger wherever the die says",
  grab: (whom) => `Grab ${whom}`,
  attack: (whom) => `Attack ${whom}`,
  shoot: (whom) => `Shoot at ${whom}`,
  release: (whom) => `Let go of ${whom}`,
  end: () => "End turn",
  lure: (whom, where) => `Lure ${whom} to ${where}`,
  shove: (whom, where) => `Shove ${whom} to ${where}`,
  throw: (whom, where) => `Throw ${whom} to ${where}`,
  peek: (_, where) => `Peek at ${where}`,
  hex: (whom) => `Hex ${whom}`,
  pull: (whom) => `Pull out ${whom}`,
  pass: (whom) => `Pass the grenade to ${whom}`,
  shine: (whom, where) => `Shine the acorn: draw ${whom} to ${where}`,
  lock: () => "Lock the doors",
  love: (whom) => `Love ${whom}`,
};

const actions = (count: number) => (count === 1 ? "1 action" : `${count} actions`);

export const match = {
  heroes: "Heroes, in turn order",
  you: "you",
  youAre: (name: string) => `${name} (you)`,
  bot: "Played by a bot",
  away: "Away",
  teamMate: (name: string) => `${name} (your team-mate!)`,
  friend: "team-mate!",
  playedBy: (name: string) => `Played by ${name}`,

  yourTurn: "Your turn!",
  yourTurnAs: (name: string) => `Your turn, ${name}!`,
  turnOf: (name: string) => `${name}'s turn`,
  actionsLeft: (count: number) => (count === 0 ? "All done" : `${actions(count)} left`),
  questions: { love: "Whom to love?", word: "Choosing a word", joke: "Getting a laugh" },
  wins: (team: Team) => `${TEAMS[team]} wins!`,
  draw: "Nobody wins",
  youAreNext: "You are next!",
  chase: {
    asleep: "The pig is still asleep in the Central Room.",
    loose: "The pig is loose! Who will carry it to their flag?",
    carried: (hero: string, steps: number) =>
      `${hero} has the pig, ${steps === 1 ? "one room" : `${steps} rooms`} from the goal!`,
  },
  secondsLeft: (seconds: number) => `${seconds} seconds left`,

  inputs: "What you can do",
  verbs,
  deeds,
  whereTo: "…",
  cost: (count: number) => (count === 0 ? "free" : actions(count)),
  under: (score: number) => `under ${score}`,
  test: (stat: string, score: number) => `${stat} under ${score}`,
  needs: (score: number) => `Needs under ${score}`,
  worksOn: (faces: string) => `works on ${faces}`,
  thenAgain: "and then again, for the shield",
  hinted: "suggested",
  hint: "Hint",
  takeBack: "Take back",
  tookBack: "The last move was taken back.",
  pickRoom: (deed: string) => `${deed} Choose a glowing room.`,
  tapAgain: "Tap again to do it",

  board: "The dungeon",
  boardHelp: "Arrow keys look around. Enter acts on a room, I explains it, and Escape skips an animation.",
  gap: "No room",
  known: (card: string) => `Face down: ${card}`,
  goalOf: (team: Team) => `${TEAMS[team]} team's goal`,
  carrying: (pig: string) => `Carrying ${pig}`,
  carryingText: "A carrier has one action a turn, and drops the pig when hit.",
  inLove: (hero: string) => `In love with ${hero}`,
  readAloud: "Read it to me",

  dice: "The latest dice",
  noDice: "No die has been rolled yet. Low numbers win!",
  onCompass: "On the compass",
  onlyOne: { wriggle: "A 1 breaks the spell", grenade: "A 1 blows it up" },
  outcomes: {
    ways: { up: "Up!", right: "Right!", down: "Down!", left: "Left!" },
    mutates: "Magic!",
    stays: "Stays",
    wriggle: ["Free!", "Oink"],
    grenade: ["Phew!", "Boom!"],
    joke: ["Ha ha!", "Silence"],
  },
  pigs: "The pig",
  deck: (count: number) => (count === 1 ? "1 mutation in the deck" : `${count} mutations in the deck`),
  compass: "The pig's compass",
  compassText: (two: string, three: string, four: string, five: string) =>
    `A fleeing pig rolls a die: 2 goes ${two}, 3 ${three}, 4 ${four} and 5 ${five}. It stays on a 6, and mutates on a 1.`,

  feed: "Story and messages",
  unread: (count: number) => `Story and messages: ${count} new`,
  filters: { all: "All", log: "Log", chat: "Chat" },
  opening: "The heroes creep into the dungeon. Somewhere, a pig is snoring.",

  tip: "Tip",
  gotIt: "Got it",
  noTips: "No more tips",
  tips: {
    move: "Gold means that you can act. Pick a glowing room to walk there, and head for the pig!",
    grab: "The pig is here! Grab it: the little dice show which rolls succeed.",
    carry: "You have the pig! Carry it to the room with your team's flag. You now get one action a turn.",
    chase: "They have the pig! Catch up and attack: one hit makes them drop it.",
    power: "Each hero has a power, and some rooms lend one. Try the pale lilac buttons!",
    stagger: "Hic! A drunk hero can't choose a door: the die does, on the pig's compass.",
    explain: "Curious? Pick any room, hero or pig, and it tells you what it does.",
  },

  scanToWatch: "Scan to watch, or to ask for a seat",
  hideCode: "Hide the code",
  showCode: "Show the QR code",
};
