import { actorOf, DEFAULT_OPTIONS, heroOf, PRESETS } from "@dungeonpig/rules";
import { expect, test } from "vitest";
import { rateOf } from "./rate.ts";
import { meanRounds, sumTallies } from "./tally.ts";
import { botOf, playTrial } from "./trial.ts";

const trialOf = (first, second, heroes = [2, 2]) => ({
  dungeon: PRESETS.corners,
  options: DEFAULT_OPTIONS,
  sides: [
    { level: first, heroes: heroes[0] },
    { level: second, heroes: heroes[1] },
  ],
  seed: 1,
  playouts: 0,
});

test("a trial gives the same tally however it is split", () => {
  const trial = trialOf("normal", "easy");
  expect(sumTallies([playTrial(trial, 7, 13), playTrial(trial, 0, 7)])).toEqual(playTrial(trial, 0, 20));
});

test("a tally counts every match once", () => {
  const tally = playTrial(trialOf("easy", "easy", [["george", "sotus"], 1]), 0, 40);
  expect(tally.sides.first + tally.sides.second + tally.draws).toBe(40);
  expect(tally.teams.red + tally.teams.blue + tally.draws).toBe(40);
  expect(tally.heroes.george).toEqual({ matches: 40, wins: tally.sides.first });
  expect(Object.values(tally.rounds).reduce((sum, count) => sum + count)).toBe(40);
  expect(meanRounds({ ...tally, matches: 4, rounds: { 2: 3, 10: 1 } })).toBe(4);
});

test("in four matches a side plays each colour with and without the first turn", () => {
  const trial = trialOf("normal", "normal");
  const bot = botOf(trial, trial.sides[0]);
  const parts = [0, 1, 2, 3].map((index) => {
    let part;
    const spy = (view, seed) => {
      const { team } = heroOf(view, actorOf(view));
      part = `${team} ${view.heroes[0].team === team ? "starts" : "follows"}`;
      return bot(view, seed);
    };
    playTrial(trial, index, 1, [spy, bot]);
    return part;
  });
  expect(parts.sort()).toEqual(["blue follows", "blue starts", "red follows", "red starts"]);
});

test("a player sees no card that its team has not turned up or peeked at", () => {
  const trial = trialOf("normal", "normal", [["sotus"], 1]);
  const bot = botOf(trial, trial.sides[1]);
  const spy = (view, seed) => {
    expect(view.grid.cells.filter((cell) => view.cards[cell] && !view.faceUp[cell])).toEqual([]);
    return bot(view, seed);
  };
  expect(playTrial(trial, 0, 4, [bot, spy]).cardsTurnedUp).toBeGreaterThan(0);
});

test.each([
  ["normal", "easy", 0.7],
  ["hard", "normal", 0.5],
])("%s beats %s even without playouts", (better, worse, share) => {
  expect(rateOf(playTrial(trialOf(better, worse), 0, 600).sides.first, 600).low).toBeGreaterThan(share);
});
