import type { ChatLine, GruntId, PhraseId, Piece, Said, WordPicture } from "@dungeonpig/protocol";
import type { HeroId, View } from "@dungeonpig/rules";
import type { Text } from "@dungeonpig/text";
import type { SpriteName } from "../../art/sprites.ts";

export const WORD_SPRITES: Record<WordPicture, SpriteName> = {
  pig: "pigs/plain",
  dice: "dice/5",
  door: "ui/door",
  carrot: "effects/carrot",
  dragon: "pigs/dragon",
  pie: "party/pie",
};

/** A phrase that holds one of the Runes' words wears that word's picture, as a warning to those who cannot read. */
const PHRASE_SPRITES: Record<PhraseId, SpriteName> = {
  hello: "emotes/cheer",
  luck: WORD_SPRITES.pig,
  grab: WORD_SPRITES.pig,
  mine: WORD_SPRITES.pig,
  run: "ui/move",
  help: "emotes/shock",
  stop: "stats/attack",
  home: WORD_SPRITES.pig,
  door: WORD_SPRITES.door,
  dice: WORD_SPRITES.dice,
  blame: WORD_SPRITES.dice,
  plan: "ui/crown",
  sorry: "status/dazed",
  thanks: WORD_SPRITES.pie,
  bravo: WORD_SPRITES.carrot,
  smell: WORD_SPRITES.dragon,
  carrot: WORD_SPRITES.carrot,
  dragon: WORD_SPRITES.dragon,
  nap: "ui/away",
  pie: WORD_SPRITES.pie,
  revenge: "emotes/cry",
  oink: WORD_SPRITES.pig,
  wait: "ui/end",
  again: WORD_SPRITES.door,
};

const GRUNT_SPRITES: Record<GruntId, SpriteName> = {
  growl: "status/furious",
  roar: "effects/fire",
  huff: "party/shadow-unamused",
  snort: "emotes/angry",
  fist: "effects/hit",
  stamp: "ui/move",
  steam: "effects/puff",
  thunder: "effects/explosion",
};

export const heroName = (hero: HeroId, text: Text): string => text.cards.heroes[hero].name;

export const isPerformance = (said: Said): boolean => said.kind === "joke" || said.kind === "verse";

/** A joke's set-up and punch line. One's own joke is all punch line. */
export function jokeLines(piece: Piece, text: Text): readonly string[] {
  if (piece.kind === "stock") return text.party.jokes[piece.number] ?? [];
  return [piece.kind === "own" ? piece.text : text.party.joke.outLoud];
}

export function verseLines(piece: Piece, beloved: HeroId, text: Text): readonly string[] {
  if (piece.kind !== "stock") return jokeLines(piece, text);
  return text.party.verses[piece.number]?.(heroName(beloved, text)) ?? [];
}

export function wordsOf(said: Said, text: Text): string {
  const { talk } = text;
  switch (said.kind) {
    case "text":
      return said.text;
    case "phrase":
      return talk.phrases[said.phrase];
    case "emote":
      return talk.emotes[said.emote];
    case "grunt":
      return talk.grunts[said.grunt];
    case "point":
      return talk.points(said.cell);
    case "mock":
      return talk.mocks(heroName(said.target, text));
    case "kiss":
      return talk.kisses(heroName(said.target, text));
    case "beg":
      return talk.begs;
    case "joke":
      return jokeLines(said.piece, text).join(" ");
    case "verse":
      return verseLines(said.piece, said.target, text).join(" ");
  }
}

const KIND_SPRITES = {
  text: null,
  point: "ui/pointer",
  mock: "party/splat",
  kiss: "party/kiss",
  beg: "status/mired",
  joke: "ui/laugh",
  verse: "ui/note",
} as const;

export function pictureOf(said: Said): SpriteName | null {
  if (said.kind === "phrase") return PHRASE_SPRITES[said.phrase];
  if (said.kind === "emote") return `emotes/${said.emote}`;
  return said.kind === "grunt" ? GRUNT_SPRITES[said.grunt] : KIND_SPRITES[said.kind];
}

/** Whoever trod in the Dragon Poop is called the Stinker for the rest of that match. */
export const calledIn = (match: View | undefined, hero: HeroId | null, name: string, text: Text): string =>
  match?.heroes.some(({ id, stinker }) => id === hero && stinker) ? text.party.marks.stinker(name) : name;

export const sayerOf = (line: ChatLine, text: Text): string =>
  line.from === null && line.hero ? heroName(line.hero, text) : line.name;
