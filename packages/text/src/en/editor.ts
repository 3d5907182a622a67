import type { DungeonFaultKind } from "@dungeonpig/record";
import type { DungeonProblem, HouseEffect, PresetId } from "@dungeonpig/rules";
import { cards } from "./cards.ts";

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

function problem(found: DungeonProblem): string {
  const room = "room" in found ? cards.rooms[found.room].name : "";
  switch (found.kind) {
    case "unreadable":
      return `Its shape can't be read: ${found.cause}.`;
    case "landmarkMissing":
      return `It needs a ${room}.`;
    case "landmarkRepeated":
      return `It can have only one ${room}.`;
    case "landmarkFaceDown":
      return `The ${room} must lie face up.`;
    case "faceUp":
      return `${room} must lie face down.`;
    case "tooManyRooms":
      return `It has ${found.rooms} rooms, and there are only ${found.most} cards.`;
    case "cutOff":
      return `No way leads from the Central Room to ${counted(found.cells.length, "room")}. Rooms must share a side.`;
    case "tooManyCopies":
      return `${room} is used too often: the box holds ${found.most}.`;
    case "tooFewCards":
      return `It has ${counted(found.places, "place")} to fill, and only ${counted(found.cards, "card")} to deal.`;
    case "tooManyAlways":
      return `It has only ${counted(found.places, "place")} for ${counted(found.cards, "card")} that must always be dealt.`;
    case "tooManyForParty":
      return `With the party rooms always dealt, it has only ${counted(found.places, "place")} for ${counted(found.cards, "card")}.`;
    case "houseUnnamed":
      return `The house rule of the ${room} needs a name.`;
    case "forfeitUntold":
      return `The forfeit of the ${room} must say what to do.`;
  }
}

const presets: Record<PresetId, string> = {
  corners: "5×3 corners",
  printed: "5×3 printed",
  small: "3×3 quick",
  stairs: "The Stairs",
  cloister: "The Cloister",
  face: "The Pig Face",
};

const faults: Record<DungeonFaultKind, string> = {
  outsized: "It is far too large to be a dungeon.",
  cutShort: "The end of the link is missing. Ask for it again, and copy all of it.",
  damaged: "The link has been changed on its way. Ask for it again, or for the file.",
  newer: "It was made by a newer release of the game than this server runs.",
  malformed: "It is not written the way a dungeon is.",
  unplayable: "It can't be played.",
};

const effects: Record<HouseEffect, string> = {
  "knock-out": "Is knocked out",
  drop: "Drops the pig",
  drunk: "Gets drunk",
  hexed: "Is hexed",
  scare: "Scares the pigs",
  forfeit: "Pays a forfeit",
};

export const editor = {
  title: "Dungeon editor",
  presets,
  problem,
  faults,
  unnamed: "A dungeon with no name",
  rooms: (count: number) => counted(count, "room"),

  name: "Name of the dungeon",
  shape: {
    title: "Shape",
    tool: "What to draw",
    tools: {
      room: "Room",
      gap: "Rub out",
      "red-base": "Red Base",
      central: "Central",
      "blue-base": "Blue Base",
      fixed: "Fix a card",
    },
    fixedCard: "Card to fix",
    fixedHint: "It lies face down, but everybody knows where.",
    hint: "Click or drag to draw. On a keyboard: arrows, then Enter.",
    canvas: "Shape of the dungeon",
    place: (row: number, column: number, what: string) => `Row ${row}, column ${column}: ${what}`,
    gap: "no room",
    dealt: "a dealt card",
    cutOff: "cut off",
    count: (rooms: number, most: number) => `${rooms} of ${most} rooms`,
    undo: "Undo",
    clear: "Clear",
  },
  playable: "Ready to play!",
  unplayable: "Not playable yet",
  cards: {
    title: "Cards",
    hint: "Press a card to change whether it is dealt.",
    uses: { maybe: "Maybe", always: "Always", never: "Never", fixed: "Fixed" },
    partyRooms: "Always deal the party rooms",
    partyRoomsHint: "When party mode is on",
  },
  house: {
    title: "House rooms",
    hint: "Invent what happens in the rooms where nothing does.",
    none: "Leave it empty",
    own: "My own rule",
    ownName: "Secret Room",
    name: "Name of the room",
    text: "A line of text",
    forfeitText: "What must they do?",
    who: "Who",
    whos: { first: "The first one in", anyone: "Everyone who enters" },
    test: "Saved by",
    noTest: "Nothing",
    effect: "What happens",
    effects,
    notDealt: "None of these rooms is dealt, so the rule will never strike.",
    readyMade: {
      banana: { name: "Banana Peel", text: "Somebody had a snack here." },
      kennel: { name: "Kennel", text: "Bark like a dog!" },
      opera: { name: "Opera House", text: "Sing what you had for breakfast." },
      gong: { name: "Giant Gong", text: "Who could resist? BONNNG!" },
      mirror: { name: "Grumpy Mirror", text: "It does not like what it sees." },
      beam: { name: "Low Beam", text: "Mind your h—" },
    },
  },
  trial: {
    title: "Try it",
    hint: (matches: number) => `Bots play it ${matches} times, right here in your browser.`,
    players: "Teams",
    against: (heroes: number) => `${heroes} v ${heroes}`,
    run: "Let the bots play",
    progress: (played: number, matches: number) => `${played} of ${matches} matches`,
    failed: "The bots could not be woken. Check your connection and try again.",
    length: "How long it runs",
    summary: (rounds: string, turnedUp: string) =>
      `On average ${rounds} rounds, with ${turnedUp} cards turned up.`,
    bar: (rounds: string, matches: number) =>
      `Round ${rounds}: ${matches} ${matches === 1 ? "match" : "matches"}`,
    axis: "Round in which the match ends",
    fairness: "How fair it is",
    red: "Red",
    blue: "Blue",
    first: "Plays first",
    second: "Plays second",
    fair: "No clear edge.",
    edge: (who: string) => `Edge: ${who}.`,
    draws: (count: number) => `${counted(count, "draw")} left out.`,
  },
  share: {
    title: "Play and share",
    play: "New table on this dungeon",
    link: "Link to the dungeon",
    download: "Save as a file",
    edit: "Edit a copy",
  },
  shelf: {
    title: "My dungeons",
    hint: "This browser keeps what you draw.",
    empty: "None yet.",
    blank: "New dungeon",
    remove: (name: string) => `Delete ${name}`,
    removeText: "Links and files that you have shared will still work.",
    removeAction: "Delete",
    full: (most: number) =>
      `This browser keeps ${most} dungeons at most. Delete one, or save this one as a file.`,
    open: "Open a file",
    paste: "Paste a dungeon link",
    openLink: "Open",
  },
  cannotOpen: "This dungeon won't open",
  summary: {
    always: "Always dealt",
    never: "Never dealt",
  },
  picker: {
    label: "Dungeon",
    forTwo: "With two players, try the 3×3.",
    more: "More dungeons…",
    look: "Look at this dungeon",
    larger: "Larger dungeons",
    draw: "Draw one in a new tab",
  },
};
