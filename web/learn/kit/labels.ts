import { combine, simulate } from "summa-ensemble";

/**
 * Splits the truth into `count` labels drawn at random and the rest, with NaN for a hidden label.
 * For one seed, a larger count only adds to the labels of a smaller one.
 */
export async function revealLabels(truth: Float64Array, count: number, seed: number) {
  const noise = await simulate({ samples: truth.length, aucs: [0.5], seed: seed + 1 });
  const { ranks } = await combine(noise);
  const drawn = (k: number) => (ranks[k] as number) <= count;
  return {
    known: truth.map((label, k) => (drawn(k) ? label : Number.NaN)),
    rest: truth.map((label, k) => (drawn(k) ? Number.NaN : label)),
  };
}
