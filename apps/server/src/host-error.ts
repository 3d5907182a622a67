/** Something that whoever runs the server can mend. Its message is one line, shown without a stack. */
export class HostError extends Error {}

/** The first line of an error's message. A refused connection carries only a code. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error.message.split("\n", 1)[0] || ("code" in error ? String(error.code) : error.name);
}
