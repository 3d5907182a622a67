import { once } from "node:events";

/** Writes to standard output no faster than it is read. */
export async function print(data: string | Uint8Array): Promise<void> {
  if (!process.stdout.write(data)) await once(process.stdout, "drain");
}

/** One line on standard error. It may quote a stranger's file, whose control characters a terminal would obey. */
export function complain(message: string): void {
  const line = message.replace(/^error: /, "").replace(/\s*\n\s*/g, " ");
  console.error(`dungeonpig: ${line.trim().replace(/\p{Cc}/gu, "\ufffd")}`);
}
