import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { growingEnsembles, inferredAgainstTrue } from "../kit/figure-one.js";
import { axis } from "../kit/marks.js";
import { Plot } from "../kit/parts.js";
import type { Results, Sweep } from "./experiments.js";
import { correlationFigure, ensembleFigure, placeFigure, winsFigure } from "./figures.js";

interface Props<Data> {
  title: string;
  about: string;
  /** Absent until its experiment is complete. */
  data?: Data;
  charts: (data: Data) => ComponentChildren;
}

function Section<Data>({ title, about, data, charts }: Props<Data>) {
  const drawn = useMemo(() => data && charts(data), [data, charts]);
  return (
    <section class="card stack">
      <div>
        <h2>{title}</h2>
        <p class="muted">{about}</p>
      </div>
      <div class="columns" style={{ "--column": "20rem" }}>
        {drawn ?? <p class="muted small">Not run yet.</p>}
      </div>
    </section>
  );
}

const figureOne = ({ inferred, marks, curve }: NonNullable<Results["single"]>) => (
  <>
    <Plot
      title="(a) The methods and both ensembles"
      figure={inferredAgainstTrue(inferred, marks)}
    />
    <Plot title="(b) Adding methods one by one" figure={growingEnsembles(curve)} />
  </>
);

const against = (xaxis: ReturnType<typeof axis>) => (sweep: Sweep) => (
  <>
    <Plot title="(a) Inferred against true AUCs" figure={correlationFigure(sweep, xaxis)} />
    <Plot title="(b) The ensembles" figure={ensembleFigure(sweep, xaxis)} />
  </>
);

const byMethods = against(axis("Methods, M"));
const bySamples = against(
  axis("Samples, N", { type: "log", tickvals: [30, 100, 300, 1000, 4000] }),
);
const byPrevalence = against(axis("Share of positives, ρ"));

const bySubset = (sweep: Sweep) => (
  <>
    <Plot title="SUMMA’s place, by size of subset" figure={placeFigure(sweep)} />
    <Plot title="How often SUMMA beats…" figure={winsFigure(sweep)} />
    <Plot
      title="The ensembles"
      figure={ensembleFigure(sweep, axis("Methods drawn", { dtick: 5 }))}
    />
  </>
);

export function Sections({ single, methods, samples, prevalence, subsets }: Results) {
  return (
    <>
      <Section
        title="Figure 1: one table"
        about="30 independent methods with AUCs between 0.40 and 0.74 score 1,000 samples, half of them positive. The next three figures each vary one of these numbers."
        data={single}
        charts={figureOne}
      />
      <Section
        title="Figure 2: more methods"
        about="Each point is a mean over the repeats, and its bar is one standard error each way."
        data={methods}
        charts={byMethods}
      />
      <Section
        title="Figure 3: more samples"
        about="Mean rank has nothing to estimate, so only SUMMA gains from a longer table."
        data={samples}
        charts={bySamples}
      />
      <Section
        title="Figure 4: unequal classes"
        about="A rare class leaves few samples for the methods to agree on."
        data={prevalence}
        charts={byPrevalence}
      />
      <Section
        title="After figure 7 and table 5: real classifiers"
        about="Random subsets of 20 classifiers that say whether each of 1,797 handwritten digits has a loop. The paper used other data, so this is an analogue. Curves at 100% lie on top of each other, and there is only one subset of 20. The digits were collected and labelled by E. Alpaydin and C. Kaynak."
        data={subsets}
        charts={bySubset}
      />
    </>
  );
}
