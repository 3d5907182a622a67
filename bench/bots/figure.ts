export interface Figure {
  /** Its key in the last line's JSON. */
  readonly name: string;
  readonly value: number;
  readonly target: { readonly least: number } | { readonly most: number };
  /** What was measured, in words. */
  readonly detail: string;
}

export function lineOf({ name, value, target, detail }: Figure): string {
  const met = "least" in target ? value >= target.least : value <= target.most;
  const bound = "least" in target ? `at least ${target.least}` : `at most ${target.most}`;
  return `${name}: ${value.toPrecision(3)} (${bound}: ${met ? "met" : "MISSED"})\n  ${detail}`;
}
