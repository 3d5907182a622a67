/** An honour's title and what earned it. In `many`, a `#` stands for the count. */
export const honour = (title: string, once: string, many: string) => ({
  title,
  deed: (count: number) => (count === 1 ? once : many.replace("#", String(count))),
});
