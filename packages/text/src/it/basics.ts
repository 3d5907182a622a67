import type { Basics } from "../en/basics.ts";
import { common } from "./common.ts";
import { home } from "./home.ts";

export const basics: Basics = { common, home };
