import { lazy } from "./lazy.tsx";

export const TablePage = lazy(async () => (await import("../ui/table/table-page.tsx")).TablePage);
