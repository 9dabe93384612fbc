import { percent } from "../../shared/format.js";
import { startLesson } from "../kit/Lesson.js";
import { choice, onlyIn, slider, type Values } from "../kit/settings.js";
import { asHandoff } from "../kit/tables.js";
import { Beliefs, combineDetectors } from "./beliefs.js";
import { Pools, poolForecasts } from "./pools.js";

const chance = (part: string, label: string, initial: number) =>
  onlyIn(part, slider(label, initial, [0.01, 0.99, 0.01], percent));

const settings = {
  part: choice("Sources", { pools: "Two forecasters", beliefs: "Three detectors" }),
  rainA: chance("pools", "A expects rain", 0.9),
  windA: chance("pools", "A expects wind", 0.8),
  rainB: chance("pools", "B expects rain", 0.3),
  windB: chance("pools", "B expects wind", 0.2),
  weight: onlyIn("pools", slider("Weight on A", 0.5, [0, 1, 0.05], percent)),
  cat: chance("beliefs", "Cat detector", 0.8),
  dog: chance("beliefs", "Dog detector", 0.4),
  fox: chance("beliefs", "Fox detector", 0.1),
  reliability: onlyIn("beliefs", slider("Trust in each", 0.8, [0, 1, 0.05], percent)),
};

async function compute(values: Values<typeof settings>) {
  return values.part === "pools" ? poolForecasts(values) : combineDetectors(values);
}

startLesson({
  name: "pooling",
  settings,
  compute,
  show: (data) => (data.part === "pools" ? <Pools {...data} /> : <Beliefs {...data} />),
  handoff: ({ part, table }) =>
    asHandoff(part, table, {
      kind: "probabilities",
      rule: part === "pools" ? "linear" : "beliefs",
    }),
  text: (
    <>
      <p>
        Two forecasters give their chances of rain and of wind; a storm is both at once. The{" "}
        <strong>linear</strong> pool averages the forecasts. The <strong>logarithmic</strong> pool
        takes their geometric mean, so a firm “no” counts for more. The <strong>Bayesian</strong>{" "}
        pool multiplies them, as separate evidence on top of an even prior, and has no weights.
      </p>
      <p>
        Which is right? Write down what a pool ought to do, and check. It should agree with
        unanimous sources, not care how the other outcomes are carved up, keep rain and wind
        independent if both sources do, and not care when news arrives.
      </p>
      <p>
        Some sources cannot be pooled at all; switch to the detectors. A cat detector that says “not
        a cat” has no view on dog against fox. Dempster’s rule leaves that mass on the set “dog or
        fox”, and answers with a range, from <strong>belief</strong> to{" "}
        <strong>plausibility</strong>.
      </p>
    </>
  ),
  question:
    "Keep the forecasters in disagreement, and make one pool pass all four axioms. What did it cost? Then make two detectors 99% sure, with full trust.",
  answer:
    "Put all the weight on one forecaster: the only linear pool that always keeps independence is a dictatorship. The Bayesian pool cannot pass, because it counts whatever the sources share twice. With two sure detectors, nearly all the mass is conflict, and Dempster’s rule builds its tidy answer from the sliver that is left. Always read the conflict too.",
  formulas: [
    { says: "The linear pool:", tex: String.raw`p(y) = \sum_m w_m\, p_m(y)` },
    { says: "The logarithmic pool:", tex: String.raw`p(y) \propto \prod_m p_m(y)^{w_m}` },
    {
      says: "The Bayesian pool, for sources that are independent given y and share the prior p₀:",
      tex: String.raw`p(y) \propto \frac{\prod_m p_m(y)}{p_0(y)^{M-1}}`,
    },
    {
      says: "Dempster’s rule, where the conflict K is the mass that lands on the empty set:",
      tex: String.raw`m(A) = \frac{1}{1-K} \sum_{B \cap C = A} m_1(B)\, m_2(C)`,
    },
  ],
});
