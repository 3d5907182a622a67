import { newSecret } from "@dungeonpig/protocol";
import { signal } from "@preact/signals";
import { ApiError, createTable } from "../../net/api.ts";
import { navigate } from "../../routing/navigation.ts";
import { TablePage } from "../../routing/pages.ts";
import { rememberTable } from "../../store/known-tables.ts";
import { ownName } from "../../store/own-name.ts";
import { preferences } from "../../store/preferences.ts";
import { type TablePlan, tablePlans } from "../../store/table-plans.ts";
import { basics } from "../../store/text.ts";
import { toast } from "../../store/toasts.ts";

export const openingTable = signal(false);

function explain(error: unknown): string {
  const { common, home } = basics.value;
  if (!(error instanceof ApiError)) return common.unreachable;
  return error.code === "too-many" ? home.tooManyTables : home.noTable;
}

/** Makes a table and goes to it as its host, or says why it could not. */
export async function openTable(plan: TablePlan = {}): Promise<void> {
  if (openingTable.peek()) return;
  openingTable.value = true;
  TablePage.preload();
  try {
    const secret = newSecret();
    const { code } = await createTable({ secret, name: ownName() });
    rememberTable({ path: `t/${code}`, secret });
    tablePlans.set(code, plan);
    navigate(`t/${code}`);
  } catch (error) {
    // The next try suggests a name in place of the one that was refused.
    if (error instanceof ApiError && error.code === "bad-name") preferences.name.value = "";
    toast(explain(error), "problem");
  } finally {
    openingTable.value = false;
  }
}
