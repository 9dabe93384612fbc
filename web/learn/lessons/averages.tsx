import { combine } from "summa-ensemble";
import type { Figure } from "../../shared/figure.js";
import { decimal, signed } from "../../shared/format.js";
import { startLesson } from "../kit/Lesson.js";
import { axes, dots, guide, line, spaced } from "../kit/marks.js";
import { Finding, Grid, Panel, Plot, Readouts } from "../kit/parts.js";
import { choice, onlyIn, slider, type Values } from "../kit/settings.js";
import { asHandoff } from "../kit/tables.js";

const harvest = (year: number, initial: number) =>
  onlyIn("growth", slider(`Oranges in year ${year}`, initial, [20, 600, 10]));
const speed = (leg: number, initial: number) =>
  onlyIn("speed", slider(`Km/h on leg ${leg}`, initial, [5, 150, 5]));

const settings = {
  part: choice("Story", { growth: "A tree’s growth", speed: "A car’s speed" }),
  power: slider("Power, p", 1, [-3, 3, 0.25], (power) => decimal(power, 2)),
  year1: harvest(1, 180),
  year2: harvest(2, 210),
  year3: harvest(3, 300),
  leg1: speed(1, 50),
  leg2: speed(2, 70),
};

type Settings = Values<typeof settings>;

interface Story {
  /** What is averaged, and what that adds up to. */
  quantity: string;
  total: string;
  values: (settings: Settings) => number[];
  outcome: (values: number[]) => number;
}

const FIRST_HARVEST = 100;
const SECONDS_FOR_A_LEG_AT_1_KMH = 360;

const STORIES: Record<Settings["part"], Story> = {
  growth: {
    quantity: "Growth factor",
    total: "Oranges in year 3",
    values: ({ year1, year2, year3 }) => [year1 / FIRST_HARVEST, year2 / year1, year3 / year2],
    outcome: (factors) => factors.reduce((oranges, factor) => oranges * factor, FIRST_HARVEST),
  },
  speed: {
    quantity: "Speed in km/h",
    total: "Seconds for the trip",
    values: ({ leg1, leg2 }) => [leg1, leg2],
    outcome: (speeds) => speeds.reduce((time, kmh) => time + SECONDS_FOR_A_LEG_AT_1_KMH / kmh, 0),
  },
};

const NAMED_POWERS = { Arithmetic: 1, Geometric: 0, Harmonic: -1 };

/** The mean of some numbers, each number after f, and the plain average of those. */
async function powerMean(values: number[], power: number) {
  const { scores, transformed } = await combine([values], { rule: "power", power, explain: true });
  const bent = transformed?.columns.map((column) => column[0] as number) ?? [];
  return { mean: scores[0] as number, bent, bentMean: transformed?.means[0] as number };
}

async function compute(chosen: Settings) {
  const story = STORIES[chosen.part];
  const values = story.values(chosen);
  const tryPower = async (power: number) => {
    const steps = await powerMean(values, power);
    return { ...steps, outcome: story.outcome(values.map(() => steps.mean)) };
  };
  const named = await Promise.all(
    Object.entries(NAMED_POWERS).map(async ([name, p]) => ({ name, ...(await tryPower(p)) })),
  );
  const grid = spaced(0.55 * Math.min(...values), 1.2 * Math.max(...values), 60);
  const curve = { x: grid, y: (await powerMean(grid, chosen.power)).bent };
  const actual = story.outcome(values);
  return { story, values, actual, named, curve, yours: await tryPower(chosen.power) };
}

type Data = Awaited<ReturnType<typeof compute>>;

function bendFigure({ story, values, curve, yours }: Data, power: number): Figure {
  const [left, floor] = [curve.x[0] as number, Math.min(...curve.y)];
  const { mean, bent, bentMean } = yours;
  const corner = (x: number, y: number): [number[], number[]] => [
    [x, x, left],
    [floor, y, y],
  ];
  return ({ blue, orange, grey }) => ({
    data: [
      line("", curve.x, curve.y, grey),
      ...values.map((value, i) => guide("", ...corner(value, bent[i] as number), blue)),
      dots("The values", values, bent, blue, { size: 10 }),
      line("Their mean", ...corner(mean, bentMean), orange),
    ],
    layout: axes(story.quantity, power === 0 ? "f(x) = log x" : `f(x) = x to the power ${power}`),
  });
}

function show(data: Data, { power }: Settings) {
  const { story, values, actual, named, yours } = data;
  const miss = decimal(Math.abs(yours.outcome - actual), 2);
  const all = values.map((value) => decimal(value, 2)).join(", ");
  return (
    <>
      <Readouts
        items={[
          ["Your mean", decimal(yours.mean), "orange"],
          [`${story.total}, at that mean`, decimal(yours.outcome, 2), "orange"],
          [`${story.total}, in fact`, decimal(actual, 2), "blue"],
        ]}
      />
      <div class="columns">
        <Plot title="Bend, average, bend back" figure={bendFigure(data, power)} />
        <Panel title={`Three means of ${all}`}>
          <Grid
            label="The three classic means"
            head={["Mean", "Value", story.total, "Off by"]}
            rows={named.map(({ name, mean, outcome }) => [
              name,
              decimal(mean),
              decimal(outcome, 2),
              signed(outcome - actual, 2),
            ])}
          />
        </Panel>
      </div>
      <Finding>
        {Number(miss) === 0
          ? "Put this mean in place of every value, and the total comes out right."
          : `Put this mean in place of every value, and the total is ${miss} too ${yours.outcome > actual ? "high" : "low"}. Move the power.`}
      </Finding>
    </>
  );
}

startLesson({
  name: "averages",
  settings,
  compute,
  show,
  handoff: ({ values }, { part, power }) =>
    asHandoff(
      part,
      {
        ids: [part],
        methods: values.map((_, i) => `${part === "growth" ? "year" : "leg"} ${i + 1}`),
        columns: values.map((value) => Float64Array.of(value)),
      },
      { rule: "power", tuning: { power } },
    ),
  text: (
    <>
      <p>
        A tree bears 100 oranges, and more in each of the next three years. What is its average
        growth? A car drives two legs of 100 metres at two speeds. What is its average speed? Add
        and divide, and you get both wrong.
      </p>
      <p>
        An average should be able to stand in for every value and leave the total unchanged. Growth
        factors multiply, so it is their logarithms that add. On a trip it is the times that add,
        and time is one over speed.
      </p>
      <p>
        So bend the values with the function f that makes them add, average there, and bend back.
        That is an <strong>f-mean</strong>. Applied to classifiers’ scores, a low power lets one
        doubter sink a sample, and a high power lets one enthusiast lift it.
      </p>
    </>
  ),
  question:
    "Find the power that gets the harvest right, then the one for the trip. Do they still work when you change the numbers?",
  answer:
    "Power 0, the geometric mean, for the tree, and power −1, the harmonic mean, for the car, whatever the numbers. Notice that the mean only rises with the power: harmonic ≤ geometric ≤ arithmetic, and they meet when all the values are equal.",
  formulas: [
    {
      says: "The f-mean of M values, for any f that can be undone:",
      tex: String.raw`f^{-1}\!\left(\frac1M \sum_{m=1}^{M} f(x_m)\right)`,
    },
    {
      says: "Power 1 is the arithmetic mean and −1 the harmonic. Towards 0 it becomes the geometric:",
      tex: String.raw`f(x) = \begin{cases} x^p & p \ne 0 \\ \log x & p = 0 \end{cases}`,
    },
  ],
});
