import { pick } from "../index.ts";

const ODDITIES = [
  null,
  true,
  -1,
  0,
  1.5,
  7,
  1e308,
  "",
  "?",
  ".",
  "a1",
  "z99",
  "pig2",
  "george",
  "__proto__",
  "\u0000",
  "x".repeat(5000),
  [],
  {},
  [[]],
  [null],
];

function pathsIn(value, path = []) {
  const inner = typeof value === "object" && value !== null ? Object.entries(value).slice(0, 12) : [];
  return [path, ...inner.flatMap(([key, item]) => pathsIn(item, [...path, key]))];
}

/** A copy of a JSON value with one part dropped, doubled, swapped for another or replaced by an oddity. */
export function mangle(value, random) {
  const root = { value: structuredClone(value) };
  const paths = pathsIn(root).slice(1);
  const at = (path) => path.reduce((parent, key) => parent[key], root);
  const path = pick(paths, random);
  const [parent, key] = [at(path.slice(0, -1)), path.at(-1)];
  const how = random(4);
  if (how === 0 && Array.isArray(parent)) parent.push(parent[key]);
  else if (how === 1) Array.isArray(parent) ? parent.splice(key, 1) : delete parent[key];
  else parent[key] = structuredClone(how === 2 ? at(pick(paths, random)) : pick(ODDITIES, random));
  return root.value;
}
