type Plain = Record<string, unknown>;

const isPlain = (value: unknown): value is Plain =>
  Array.isArray(value) || (value instanceof Object && Object.getPrototypeOf(value) === Object.prototype);

function reuseEntries(before: Map<unknown, unknown>, next: Map<unknown, unknown>): Map<unknown, unknown> {
  const merged = new Map([...next].map(([key, value]) => [key, reuse(before.get(key), value)]));
  const same = before.size === merged.size && [...merged].every(([key, value]) => before.get(key) === value);
  return same ? before : merged;
}

function reuseFields(before: Plain, next: Plain): Plain {
  const keys = Object.keys(next);
  const merged: Plain = Object.assign(Array.isArray(next) ? [] : {}, next);
  for (const key of keys) merged[key] = reuse(before[key], next[key]);
  const holdsMerged = (fields: Plain) => keys.every((key) => fields[key] === merged[key]);
  if (Object.keys(before).length === keys.length && holdsMerged(before)) return before;
  return holdsMerged(next) ? next : merged;
}

/** A value equal to `next`, in which every part that equals the same part of `before` is that very part. */
export function reuse<Value>(before: unknown, next: Value): Value {
  if (before === next) return next;
  if (before instanceof Map && next instanceof Map) return reuseEntries(before, next) as Value;
  const alike = isPlain(before) && isPlain(next) && Array.isArray(before) === Array.isArray(next);
  return alike ? (reuseFields(before, next) as Value) : next;
}
