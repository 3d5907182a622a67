import * as z from "zod/mini";

/** Something written down cannot be read. The message names the cause, in words fit to show. */
export class NotationError extends Error {}

const LONGEST_QUOTE = 40;

/** A value from outside, short enough for a message. */
export function quote(value: unknown): string {
  if (typeof value === "object" && value !== null) return Array.isArray(value) ? "a list" : "an object";
  const text = typeof value === "string" ? JSON.stringify(value.slice(0, LONGEST_QUOTE)) : String(value);
  return typeof value === "string" && value.length > LONGEST_QUOTE ? `${text}…` : text;
}

const KINDS: Record<string, string> = { array: "a list", object: "an object", int: "a whole number" };
const UNITS: Record<string, string> = { array: " items", string: " characters" };

function explain(issue: z.core.$ZodIssue): string {
  if (issue.input === undefined && issue.code !== "custom") return "is missing";
  const found = quote(issue.input);
  const foundNumber = typeof issue.input === "number" ? `, not ${found}` : "";
  switch (issue.code) {
    case "invalid_type":
      return `must be ${KINDS[issue.expected] ?? `a ${issue.expected}`}, not ${found}`;
    case "invalid_value":
      return `cannot be ${found}; it is one of ${issue.values.join(", ")}`;
    case "too_big":
      return `must be at most ${issue.maximum}${UNITS[issue.origin] ?? ""}${foundNumber}`;
    case "too_small":
      return `must be at least ${issue.minimum}${UNITS[issue.origin] ?? ""}${foundNumber}`;
    case "unrecognized_keys":
      return `has the unknown field ${quote(issue.keys[0])}`;
    case "custom":
      return issue.message;
    default:
      return `cannot be ${found}`;
  }
}

/** Checks a value against a shape, or says where it is first wrong, as in `position.heroes[1].id`. */
export function readShape<T>(shape: z.ZodMiniType<T>, value: unknown, name: string): T {
  const result = z.safeParse(shape, value, { reportInput: true });
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const path = issue?.path.map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`)).join("");
  throw new NotationError(`${name}${path} ${issue ? explain(issue) : "cannot be read"}`);
}

export const wholeNumber = (least: number, most: number) => z.int().check(z.gte(least), z.lte(most));

export const listOf = <Item extends z.ZodMiniType>(item: Item, most: number) =>
  // The length is checked first, so that a huge list of bad items is refused at once.
  z.pipe(
    z.array(z.unknown()).check(z.maxLength(most)),
    z.array(item) as z.ZodMiniType<z.output<Item>[], unknown[]>,
  );
