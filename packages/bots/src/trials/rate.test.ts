import { expect, test } from "vitest";
import { rateOf } from "./rate.ts";

test.each([
  [50, 100, 0.4038, 0.5962],
  [81, 263, 0.2553, 0.3662],
  [0, 20, 0, 0.1611],
  [0, 0, 0, 1],
])("%i wins in %i matches lie between %f and %f", (wins, matches, low, high) => {
  expect(rateOf(wins, matches)).toMatchObject({ low: expect.closeTo(low, 4), high: expect.closeTo(high, 4) });
});
