import { parseArgs } from "node:util";
import { isOneOf } from "@dungeonpig/rules";
import { wholeNumber } from "../../apps/cli/src/commands/bot-options.ts";
import { measureEngine } from "./engine.ts";
import { type Figure, lineOf } from "./figure.ts";
import { measureLatency } from "./latency.ts";
import { measureStrength } from "./strength.ts";

const PARTS = ["engine", "latency", "strength"] as const;

/** `npm run bench:bots -- [PART…] [--matches N] [--heroes N]`. The last line is one JSON object. */
const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { matches: { type: "string", default: "1000" }, heroes: { type: "string", default: "2" } },
});
const unknown = positionals.find((part) => !isOneOf(PARTS, part));
if (unknown) throw new Error(`${unknown} is not one of ${PARTS.join(", ")}`);
const matches = wholeNumber(1, 1_000_000)(flags.matches);
const heroes = wholeNumber(1, 3)(flags.heroes);
const wanted = (part: (typeof PARTS)[number]) => positionals.length === 0 || positionals.includes(part);

const figures: Record<string, number> = {};
function show(figure: Figure): void {
  console.log(lineOf(figure));
  figures[figure.name] = Number(figure.value.toPrecision(3));
}

if (wanted("engine")) show(await measureEngine());
if (wanted("latency")) show(await measureLatency());
if (wanted("strength")) for await (const figure of measureStrength(matches, heroes)) show(figure);
console.log(JSON.stringify(figures));
