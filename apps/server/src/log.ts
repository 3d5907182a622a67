import { destination, type Logger, pino, stdTimeFunctions } from "pino";
import type { Settings } from "./settings.ts";

export type Log = Logger;

/** Only these fields of an error are kept: a database's errors also carry the values of the row. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const cause = error.cause instanceof Error ? describeError(error.cause) : undefined;
  return { type: error.constructor.name, message: error.message, stack: error.stack, cause };
}

/** JSON lines on standard error. Name a table by its id, never by a code: `log.warn({ table, err }, "…")`. */
export function createLog(level: Settings["logLevel"]): Log {
  const options = {
    level,
    base: null,
    timestamp: stdTimeFunctions.isoTime,
    formatters: { level: (label: string) => ({ level: label }) },
    serializers: { err: describeError },
  };
  // A log that cannot be written, as on a full disk, loses lines and stops no match.
  const standardError = destination({ fd: 2, sync: true, maxLength: 1024 * 1024 }).on("error", () => {});
  return pino(options, standardError);
}
