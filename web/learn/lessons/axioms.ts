// Two forecasts of rain and wind are pooled, and each axiom is put to the test on them.
import { type PoolOptions, pool } from "summa-ensemble";

export const WEATHERS = ["Storm", "Rain only", "Wind only", "Calm"];

/** How likely each weather is to be announced by a falling barometer. */
const BAROMETER = [0.9, 0.5, 0.4, 0.1];

type Forecast = ArrayLike<number>;

/** A storm is rain and wind together, and the forecaster takes the two to be independent. */
export function forecast(rain: number, wind: number): number[] {
  return [rain * wind, rain * (1 - wind), (1 - rain) * wind, (1 - rain) * (1 - wind)];
}

const storm = (chances: Forecast) => chances[0] as number;
const rain = (chances: Forecast) => storm(chances) + (chances[1] as number);
const wind = (chances: Forecast) => storm(chances) + (chances[2] as number);
const stormOrNot = (chances: Forecast) => [storm(chances), 1 - storm(chances)];

async function afterNews(chances: Forecast) {
  return (await pool([chances, BAROMETER], { rule: "bayesian" })).probabilities;
}

export const AXIOMS = {
  unanimity: ["Unanimity", "Pool A with a copy of A, or just ask A."],
  events: ["Event by event", "Pool all four weathers, or only “storm or not”."],
  independence: ["Independence kept", "Ask the pool, or multiply its rain by its wind."],
  news: ["News in any order", "Read a falling barometer before pooling, or after."],
} as const;

/** For each axiom, the chance of a storm by the two routes that it says must agree. */
export async function testAxioms(a: Forecast, b: Forecast, options: PoolOptions) {
  const merge = async (...sources: Forecast[]) => (await pool(sources, options)).probabilities;
  const pooled = await merge(a, b);
  const routes: Record<keyof typeof AXIOMS, [number, number]> = {
    unanimity: [storm(await merge(a, a)), storm(a)],
    events: [storm(pooled), storm(await merge(stormOrNot(a), stormOrNot(b)))],
    independence: [storm(pooled), rain(pooled) * wind(pooled)],
    news: [
      storm(await merge(await afterNews(a), await afterNews(b))),
      storm(await afterNews(pooled)),
    ],
  };
  return { pooled, routes };
}
