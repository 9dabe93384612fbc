// The first part of the lesson on pooling.
import type { Figure } from "../../shared/figure.js";
import { listed, percent } from "../../shared/format.js";
import { axis, bars } from "../kit/marks.js";
import { Finding, Grid, Panel, Plot, Readouts } from "../kit/parts.js";
import { AXIOMS, forecast, testAxioms, WEATHERS } from "./axioms.js";

type Opinions = Record<"rainA" | "windA" | "rainB" | "windB" | "weight", number>;

export async function poolForecasts({ rainA, windA, rainB, windB, weight }: Opinions) {
  const [a, b] = [forecast(rainA, windA), forecast(rainB, windB)];
  const weights = [weight, 1 - weight];
  const rules = [
    { name: "Linear", ...(await testAxioms(a, b, { rule: "linear", weights })) },
    { name: "Logarithmic", ...(await testAxioms(a, b, { rule: "logarithmic", weights })) },
    { name: "Bayesian", ...(await testAxioms(a, b, { rule: "bayesian" })) },
  ];
  const table = {
    ids: ["tomorrow"],
    methods: ["A", "B"].flatMap((source) => WEATHERS.map((weather) => `${source}:${weather}`)),
    columns: [...a, ...b].map((chance) => Float64Array.of(chance)),
  };
  return { part: "pools" as const, a, b, rules, table };
}

type Data = Awaited<ReturnType<typeof poolForecasts>>;

const COLOURS = ["blue", "orange", "green"] as const;
const agree = ([first, second]: [number, number]) => Math.abs(first - second) < 1e-9;

function poolFigure({ a, b, rules }: Data): Figure {
  return (palette) => ({
    data: [
      bars("A", WEATHERS, a, palette.grey),
      bars("B", WEATHERS, b, `${palette.grey}66`),
      ...rules.map(({ name, pooled }, r) => bars(name, WEATHERS, pooled, palette.series[r] ?? "")),
    ],
    layout: { yaxis: axis("Chance", { range: [0, 1], tickformat: ".0%" }) },
  });
}

function Check({ routes }: { routes: [number, number] }) {
  const holds = agree(routes);
  // Enough digits to show a difference.
  const digits = [1, 2, 3, 4, 5].find((n) => percent(routes[0], n) !== percent(routes[1], n));
  const [first, second] = routes.map((chance) => percent(chance, holds ? 1 : digits));
  return (
    <>
      <span class={holds ? "badge good" : "badge danger"}>{holds ? "holds" : "fails"}</span>
      <div class="small muted">
        {first} {holds ? "=" : "≠"} {second}
      </div>
    </>
  );
}

export function Pools(data: Data) {
  const { rules } = data;
  const spotless = rules.filter(({ routes }) => Object.values(routes).every(agree));
  const axioms = Object.keys(AXIOMS) as (keyof typeof AXIOMS)[];
  return (
    <>
      <Readouts
        items={rules.map(({ name, pooled }, r) => [
          `Storm, by the ${name === "Bayesian" ? name : name.toLowerCase()} pool`,
          percent(pooled[0], 1),
          COLOURS[r],
        ])}
      />
      <Plot title="Two forecasts and three pools" figure={poolFigure(data)} height={210} />
      <Panel title="The axioms: the chance of a storm, by two routes that should agree">
        <Grid
          label="The axioms, checked"
          head={["Axiom", ...rules.map(({ name }) => name)]}
          rows={axioms.map((axiom) => [
            AXIOMS[axiom][0],
            ...rules.map(({ name, routes }) => <Check key={name} routes={routes[axiom]} />),
          ])}
          notes={axioms.map((axiom) => AXIOMS[axiom][1])}
        />
      </Panel>
      <Finding>
        {spotless.length === 0
          ? "Every pool breaks at least one axiom on these forecasts."
          : `${listed(spotless.map(({ name }) => name))}: all four axioms hold on these forecasts. One case can refute an axiom, but cannot prove it.`}
      </Finding>
    </>
  );
}
