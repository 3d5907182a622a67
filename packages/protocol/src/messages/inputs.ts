import * as z from "zod/mini";
import { cellShape as cell, countShape, figureShape as figure, heroShape as hero } from "./fields.ts";

const input = <Operands extends z.core.$ZodShape>(operands: Operands) =>
  z.object({ hero, entry: countShape, ...operands });

/** A message for each verb that a player may send. Only the table plays `joke` and `breach`. */
export const inputMessages = {
  move: input({ cell }),
  stagger: input({}),
  grab: input({ target: figure }),
  attack: input({ target: hero }),
  release: input({}),
  end: input({}),
  lure: input({ target: figure, cell }),
  shove: input({ target: hero, cell }),
  throw: input({ target: figure, cell }),
  peek: input({ cell }),
  hex: input({ target: hero }),
  pull: input({ target: hero }),
  pass: input({ target: hero }),
  shine: input({ target: figure, cell }),
  lock: input({}),
  love: input({ target: hero }),
  word: input({ word: z.string() }),
};
