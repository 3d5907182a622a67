/** A share from 0 to 1, with its 95% confidence interval. */
export interface Rate {
  readonly rate: number;
  readonly low: number;
  readonly high: number;
}

const Z = 1.959964;

/** Wilson's score interval, which stays sound for few matches and for rates near 0 or 1. */
export function rateOf(wins: number, matches: number): Rate {
  if (matches === 0) return { rate: 0, low: 0, high: 1 };
  const rate = wins / matches;
  const pull = (Z * Z) / matches;
  const centre = (rate + pull / 2) / (1 + pull);
  const reach = (Z * Math.sqrt((rate * (1 - rate) + pull / 4) / matches)) / (1 + pull);
  return { rate, low: Math.max(0, centre - reach), high: Math.min(1, centre + reach) };
}
