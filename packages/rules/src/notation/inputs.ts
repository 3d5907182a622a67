import { cellName, parseCell } from "../board/cell.ts";
import { DUTIES, type FigureId, HERO_IDS, isOneOf, PIG_IDS, VERDICTS } from "../ids.ts";
import type { Input } from "../input.ts";

/** `HERO VERB [WHAT] [WHERE]`, as in `arbre throw pig1 a2`. */
export function formatInput(input: Input): string {
  let text = `${input.hero} ${input.verb}`;
  if ("target" in input) text += ` ${input.target}`;
  if ("cell" in input) text += ` ${cellName(input.cell)}`;
  if (input.verb === "word" && input.word) text += ` ${input.word}`;
  if (input.verb === "joke") text += ` ${input.verdict}`;
  if (input.verb === "breach") text += ` ${input.duty}`;
  return text;
}

const isFigure = (word: string): word is FigureId => isOneOf(HERO_IDS, word) || isOneOf(PIG_IDS, word);

/** Undefined for words that are no input in any position. */
export function parseInput(text: string): Input | undefined {
  const words = text.trim().split(/\s+/, 5);
  const input = fromWords(words);
  return input && formatInput(input) === words.join(" ") ? input : undefined;
}

// The casts are sound; the compiler gives up on matching so many combinations of ids to a union.
function fromWords([hero, verb, what = "", where = ""]: string[]): Input | undefined {
  if (!isOneOf(HERO_IDS, hero)) return undefined;
  const cell = parseCell(where || what);
  switch (verb) {
    case "stagger":
    case "release":
    case "end":
    case "lock":
      return { hero, verb };
    case "move":
    case "peek":
      return cell === undefined ? undefined : { hero, verb, cell };
    case "grab":
      return isFigure(what) ? { hero, verb, target: what } : undefined;
    case "attack":
    case "hex":
    case "pull":
    case "pass":
    case "love":
      return isOneOf(HERO_IDS, what) ? ({ hero, verb, target: what } as Input) : undefined;
    case "shove":
      return isOneOf(HERO_IDS, what) && cell !== undefined ? { hero, verb, target: what, cell } : undefined;
    case "lure":
    case "throw":
    case "shine":
      return isFigure(what) && cell !== undefined ? ({ hero, verb, target: what, cell } as Input) : undefined;
    case "word":
      return { hero, verb, word: what };
    case "joke":
      return isOneOf(VERDICTS, what) ? { hero, verb, verdict: what } : undefined;
    case "breach":
      return isOneOf(DUTIES, what) ? { hero, verb, duty: what } : undefined;
    default:
      return undefined;
  }
}
