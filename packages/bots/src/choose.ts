import { type Input, seededRandom, type View } from "@dungeonpig/rules";
import { optionsOf, outlookOf } from "./instinct/instinct.ts";
import { Routes } from "./instinct/routes.ts";
import { VICTORY } from "./instinct/weights.ts";
import { FULL_EFFORT, type Mind } from "./levels.ts";
import { search } from "./search/search.ts";
import { branch } from "./seeds.ts";
import { cheerfully, sensibly } from "./whims.ts";

/** For when nobody is listening. At a table, the party picks a word in the players' language. */
const FORBIDDEN_WORD = "pig";

/**
 * The input of whoever must act. The same view and mind always give the same one.
 *
 * @param view what that hero's team may know: the bot trusts every card in it
 */
export function choose(view: View, { level, seed, playouts = FULL_EFFORT }: Mind): Input {
  const outlook = outlookOf(view, new Routes(view));
  const options = optionsOf(outlook);
  const { input, rating } = options[0];
  if (input.verb === "word") return { ...input, word: FORBIDDEN_WORD };
  if (options.length === 1 || rating >= VICTORY) return input;

  // A caller who keeps to one seed still gets fresh whims as the match goes on.
  const moment = view.round * 64 + view.heroes.indexOf(outlook.hero) * 4 + view.turn.actions;
  const random = seededRandom(branch(seed, moment));
  switch (level) {
    case "easy":
      return cheerfully(outlook, options, random);
    case "normal":
      return sensibly(outlook, options, random);
    case "hard":
      // A peek costs nothing, and a playout cannot tell what knowing is worth.
      return input.verb === "peek" ? input : search(outlook, options, playouts, random);
  }
}
