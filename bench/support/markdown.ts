/** To three significant digits. */
export const figure = (value: number): string => Number(value.toPrecision(3)).toLocaleString("en-GB");

export const markdownTable = (head: string[], rows: string[][]): string =>
  [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
