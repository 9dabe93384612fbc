// The second part of the lesson on pooling.
import { combineBeliefs } from "summa-ensemble";
import type { Figure } from "../../shared/figure.js";
import { listed, percent } from "../../shared/format.js";
import { axis, bars } from "../kit/marks.js";
import { Finding, Grid, Panel, Plot, Readouts } from "../kit/parts.js";

const ANIMALS = ["cat", "dog", "fox"] as const;

type Detections = Record<(typeof ANIMALS)[number] | "reliability", number>;

export async function combineDetectors(said: Detections) {
  const sources = ANIMALS.map((animal) => ({ class: animal, probability: said[animal] }));
  const beliefs = await combineBeliefs(sources, { reliability: said.reliability });
  const table = {
    ids: ["photo"],
    methods: ANIMALS.map((animal) => `${animal} detector:${animal}`),
    columns: ANIMALS.map((animal) => Float64Array.of(said[animal])),
  };
  return { part: "beliefs" as const, ...beliefs, table };
}

type Data = Awaited<ReturnType<typeof combineDetectors>>;

function beliefFigure({ classes, belief, plausibility }: Data): Figure {
  return ({ blue }) => ({
    data: [
      bars("Plausibility", classes, plausibility, `${blue}55`),
      bars("Belief", classes, belief, blue),
    ],
    layout: { barmode: "overlay", yaxis: axis("Mass", { range: [0, 1], tickformat: ".0%" }) },
  });
}

export function Beliefs(data: Data) {
  const { classes, label, belief, plausibility, conflict, masses } = data;
  const lead =
    label < 0
      ? "No animal leads."
      : `The evidence for “${classes[label]}” is at least ${percent(belief[label])} and at most ${percent(plausibility[label])}.`;
  return (
    <>
      <Readouts
        items={[
          ["Best bet", classes[label] ?? "a tie", "blue"],
          ["Conflict", percent(conflict, 1), "orange"],
        ]}
      />
      <div class="columns">
        <Plot title="What is implied, and what is still allowed" figure={beliefFigure(data)} />
        <Panel title="Where the combined mass lies">
          <Grid
            label="The combined masses"
            head={["It is a…", "Mass"]}
            rows={masses.map((set) => [
              listed(set.classes).replace(" and ", " or "),
              percent(set.mass, 1),
            ])}
          />
        </Panel>
      </div>
      <Finding>
        {lead} Contradictions, such as “cat” with “dog”, took {percent(conflict)} of the mass, which
        was divided out.
      </Finding>
    </>
  );
}
