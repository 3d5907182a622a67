import { FileReplay } from "./file-replay.tsx";
import { TableReplay } from "./table-replay.tsx";

/** A table's finished match or, without one, a record from this device. */
export function ReplayPage({ code, match }: { code?: string; match?: number }) {
  return code && match ? <TableReplay key={`${code}/${match}`} code={code} match={match} /> : <FileReplay />;
}
