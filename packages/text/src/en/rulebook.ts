import { heroNotes, pigNotes, roomNotes } from "./rulebook/notes.ts";
import { topics } from "./rulebook/topics.ts";

export const rulebook = {
  title: "The rules",
  search: "Search the rules",
  found: (count: number) => (count === 1 ? "1 match" : `${count} matches`),
  nothingFound: "Nothing in the rules says that. Try another word.",
  chapters: { basics: "How to play", heroes: "Heroes", rooms: "Rooms", pigs: "Pigs", marks: "Marks" },
  all: "All",
  chapter: "Chapter",
  ruling: "Ruling",
  rulingsAre: "A ruling settles something that the printed rules leave open.",
  readAloud: (name: string) => `Read aloud: ${name}`,
  lesson: "Learn by playing",
  credit:
    "DungeonPig is a board game by Luca Cazzani, illustrated by Angelo Porazzi. This is an unofficial adaptation, with its own art and words.",
  topics,
  heroNotes,
  roomNotes,
  pigNotes,
};
