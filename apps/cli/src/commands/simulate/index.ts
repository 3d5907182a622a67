import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import type { BotLevel, Side, Trial } from "@dungeonpig/bots";
import {
  DEFAULT_OPTIONS,
  DEFAULT_PRESET,
  type Dungeon,
  isOneOf,
  PRESET_IDS,
  PRESETS,
  WWP_PRINTINGS,
  type WwpPrinting,
} from "@dungeonpig/rules";
import { Command, Option } from "commander";
import { readDungeon } from "../../io/dungeon.ts";
import { nameOf } from "../../io/read.ts";
import { playoutsOption, seedOption, wholeNumber } from "../bot-options.ts";
import { progressBar } from "./progress.ts";
import { reportOf, tableOf } from "./report.ts";
import { runTrial } from "./run.ts";
import { type Pair, readHeroes, readLevels } from "./sides.ts";

const MOST_MATCHES = 10_000_000;
const MOST_THREADS = 64;

interface Flags {
  readonly levels: Pair<BotLevel>;
  readonly heroes: Pair<Side["heroes"]>;
  readonly matches: number;
  readonly party?: true;
  readonly wwp: WwpPrinting;
  readonly seed: number;
  readonly playouts: number;
  readonly threads: number;
  readonly json?: true;
}

async function findDungeon(name: string): Promise<Dungeon> {
  if (isOneOf(PRESET_IDS, name)) return { ...PRESETS[name], name };
  if (name !== "-" && !existsSync(name)) {
    throw new Error(`${name} is neither a file nor a preset (${PRESET_IDS.join(", ")})`);
  }
  const dungeon = await readDungeon(name);
  return { ...dungeon, name: dungeon.name || nameOf(name) };
}

async function simulate(dungeon: string, flags: Flags): Promise<void> {
  const { levels, heroes, matches, party = false, wwp, seed, playouts, threads } = flags;
  const trial: Trial = {
    dungeon: await findDungeon(dungeon),
    options: { party, wwp, rounds: DEFAULT_OPTIONS.rounds },
    sides: [
      { level: levels[0], heroes: heroes[0] },
      { level: levels[1], heroes: heroes[1] },
    ],
    seed,
    playouts,
  };
  const bar = progressBar(matches);
  bar.show(0);
  const tally = await runTrial(trial, { matches, threads, onProgress: bar.show }).finally(bar.clear);
  const report = reportOf(trial, tally);
  console.log(flags.json ? JSON.stringify(report) : tableOf(report));
}

const EXAMPLES = `
The two sides swap colours and the first turn, so that neither gains by them.

Examples:
  dungeonpig simulate --levels hard,normal --matches 100
  dungeonpig simulate small --heroes prince,arbre
  dungeonpig simulate my-dungeon.json --heroes george+sotus,2 --json`;

export const simulateCommand = new Command("simulate")
  .description("play many matches between bots, and print win rates with their 95% confidence intervals")
  .argument(
    "[DUNGEON]",
    `a dungeon file, - for standard input, or one of ${PRESET_IDS.join(", ")}`,
    DEFAULT_PRESET,
  )
  .addOption(
    new Option("--levels <A,B>", "each side's level: easy, normal or hard")
      .argParser(readLevels)
      .default(["normal", "normal"], "normal,normal"),
  )
  .addOption(
    new Option("--heroes <A,B>", "each side's heroes, joined by +, or how many to draw for each match")
      .argParser(readHeroes)
      .default([2, 2], "2,2"),
  )
  .option("--matches <N>", "how many to play", wholeNumber(1, MOST_MATCHES), 1000)
  .option("--party", "play with the party on, which always deals its rooms in some dungeons")
  .addOption(
    new Option("--wwp <PRINTING>", "the WWP's rule").choices(WWP_PRINTINGS).default(DEFAULT_OPTIONS.wwp),
  )
  .addOption(seedOption())
  .addOption(playoutsOption())
  .option(
    "--threads <N>",
    "how many matches to play at once",
    wholeNumber(1, MOST_THREADS),
    availableParallelism(),
  )
  .option("--json", "print one line of JSON in place of the table")
  .addHelpText("after", EXAMPLES)
  .action(simulate);
