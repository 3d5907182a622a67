import { common } from "./common.ts";
import { home } from "./home.ts";

/** What the home page needs. It loads apart from the rest, so that the first page stays small. */
export const basics = { common, home };

export type Basics = typeof basics;
