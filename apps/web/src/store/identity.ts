import { newSecret, SECRET_PATTERN } from "@dungeonpig/protocol";
import { knownTable, rememberTable } from "./known-tables.ts";
import { playersOf } from "./roles.ts";
import type { TableSession } from "./session.ts";

const asSecret = (value: unknown) =>
  typeof value === "string" && SECRET_PATTERN.test(value) ? value : undefined;

export const personalPath = (path: string, secret: string) => `${path}#me=${secret}`;

/** The secret in a personal link's fragment, whatever a chat app has stuck to its end. */
export const secretInFragment = (fragment: string) => asSecret(/^#me=([\w-]+)/.exec(fragment)?.[1]);

/** The secret by which the table behind `path` knows this browser: the one handed over, the one kept, or a new one. */
export function takeSecret(path: string, handed: string | undefined): string {
  const known = knownTable(path);
  // A tab's history outlasts a reload even where storage is blocked.
  const inTab = history.state?.path === path ? asSecret(history.state.secret) : undefined;
  const secret = handed ?? known?.secret ?? inTab ?? newSecret();
  if (!rememberTable({ ...known, path, secret }))
    history.replaceState({ ...history.state, path, secret }, "");
  return secret;
}

/** What the home page says of a table. */
export function summaryOf(session: TableSession) {
  const view = session.view.value;
  return { players: playersOf(view).map(({ name }) => name), playing: view.phase === "playing" };
}

/** A watcher who is let in is the same person by either link. */
export function adoptInvitation(code: string, secret: string): void {
  if (!knownTable(`t/${code}`)) rememberTable({ path: `t/${code}`, secret });
}
