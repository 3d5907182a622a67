import {
  formatInput,
  legalInputs,
  parseInput,
  playScenario,
  prospectOf,
  readScenario,
  writePosition,
} from "../index.ts";

const EMPTY_ROW = "empty empty empty empty empty";

/** A 5×3 with its Bases on a2 and e2, and the given cards on b2 and c1. */
export const dungeonWith = (b2 = "empty", c1 = "empty") => [
  `empty empty ${c1} empty empty`,
  `red-base ${b2} central empty blue-base`,
  EMPTY_ROW,
];

/** "george b2 drunk carries:pig1" is a hero, their cell, their marks and any other field. */
function heroFrom(team, words) {
  const [id, at, ...rest] = words.trim().split(" ");
  const fields = rest.filter((word) => word.includes(":")).map((word) => word.split(":"));
  return { id, team, at, is: rest.filter((word) => !word.includes(":")), ...Object.fromEntries(fields) };
}

/**
 * Plays a short scenario. Red's heroes come first in turn order, and the first of them has a fresh turn.
 * Heroes and pigs ("turbo c1") are listed with commas. Dice or draws left over throw.
 */
export function arrange({ red, blue = "prince e2", pigs = "plain e3", dice, draws, play, ...position }) {
  const heroes = Object.entries({ red, blue }).flatMap(([team, list]) =>
    list.split(",").map((words) => heroFrom(team, words)),
  );
  const scenario = readScenario({
    position: {
      rooms: dungeonWith(),
      heroes,
      pigs: pigs.split(", ").map((words, index) => ({
        id: `pig${index + 1}`,
        form: words.split(" ")[0],
        at: words.split(" ")[1],
      })),
      turn: { hero: heroes[0].id, actions: 2 },
      ...position,
    },
    dice,
    draws,
    play,
  });
  const events = [];
  const refused = playScenario(scenario, (event) => events.push(event));
  if (refused !== undefined) throw new Error(`"${play[refused]}" was refused`);
  const { match } = scenario;
  const after = writePosition(match);
  const legal = legalInputs(match).map(formatInput).sort();
  return {
    ...after,
    ...Object.fromEntries(
      [...after.heroes.map((hero) => ({ is: [], ...hero })), ...after.pigs].map((figure) => [
        figure.id,
        figure,
      ]),
    ),
    match,
    events,
    legal,
    /** The legal inputs with this verb, each without its hero and verb. */
    offers: (verb) =>
      legal
        .filter((input) => input.split(" ")[1] === verb)
        .map((input) => input.split(" ").slice(2).join(" ")),
    prospect: (input) => prospectOf(match, parseInput(input)),
  };
}
