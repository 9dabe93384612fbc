import type { Settings } from "../job.js";
import { NumberField, SelectField } from "../parts/fields.js";
import { chosenRule, type FitOption, RULES } from "../rules.js";
import { USUAL_RESAMPLES } from "../state/outcome.js";
import { changeGroup, changeSettings, settings } from "../state/workspace.js";
import type { Reading } from "../worker/read.js";
import { AllMethods } from "./orientation.js";

const TUNING: Record<keyof Settings["tuning"], { label: string; hint: string }> = {
  power: { label: "Power", hint: "Of the power mean; 2 unless set." },
  floor: { label: "Least probability", hint: "So that no source of a pool can veto a class." },
  threshold: { label: "Threshold", hint: "Where scores are cut into labels." },
  quota: { label: "Super-majority quota", hint: "The share of first choices that wins." },
  approvals: { label: "Approvals", hint: "How many a ballot approves, from its top." },
};

const changeFit = (changes: Settings["fit"]) => changeGroup("fit", changes);

function FitFields({ shares }: { shares: FitOption[] }) {
  const { fit } = settings.value;
  return (
    <>
      {shares.includes("estimator") && (
        <SelectField
          label="Estimator"
          hint="Robust allows for shared mistakes."
          value={fit.estimator}
          choices={[
            [undefined, "Robust"],
            ["paper", "As in the paper"],
          ]}
          onChange={(estimator) =>
            changeFit({ estimator, solver: undefined, tensorSolver: undefined })
          }
        />
      )}
      {shares.includes("solver") && fit.estimator === "paper" && (
        <>
          <SelectField
            label="Rank-one step"
            value={fit.solver}
            choices={[
              [undefined, "Algorithm 1"],
              ["sdp", "Semidefinite program"],
            ]}
            onChange={(solver) => changeFit({ solver })}
          />
          <SelectField
            label="Third-moment step"
            value={fit.tensorSolver}
            choices={[
              [undefined, "Projection"],
              ["iterative", "Algorithm 2"],
            ]}
            onChange={(tensorSolver) => changeFit({ tensorSolver })}
          />
        </>
      )}
      {shares.includes("top") && (
        <NumberField
          label="Use only the best"
          hint="A number of methods."
          placeholder="All"
          step={1}
          value={fit.top}
          onChange={(top) => changeFit({ top })}
        />
      )}
      {shares.includes("ties") && (
        <SelectField
          label="Tied scores"
          value={fit.ties}
          choices={[
            [undefined, "Share their rank"],
            ["random", "Break at random"],
          ]}
          onChange={(ties) => changeFit({ ties })}
        />
      )}
      {shares.includes("seed") && (
        <NumberField
          label="Random seed"
          placeholder="Fixed"
          step={1}
          value={fit.seed}
          onChange={(seed) => changeFit({ seed })}
        />
      )}
    </>
  );
}

function TwoClassFields({ reading: { annotations, hasTruth } }: { reading: Reading }) {
  const { fit, groupBy, truthIsKnown } = settings.value;
  return (
    <>
      <NumberField
        label="Known prevalence"
        hint="A share, between 0 and 1."
        placeholder="Inferred"
        value={fit.prevalence}
        onChange={(prevalence) => changeFit({ prevalence })}
      />
      <SelectField
        label="Call a sample positive"
        value={fit.decision}
        choices={[
          [undefined, "As the estimator does"],
          ["posterior", "From a probability of 0.5"],
          ["likelihood", "From a score of 0"],
        ]}
        onChange={(decision) => changeFit({ decision })}
      />
      <NumberField
        label="Resamples for intervals"
        hint={`${USUAL_RESAMPLES} is usual; 0 for none.`}
        placeholder="Automatic"
        step={1}
        value={fit.bootstrap}
        onChange={(bootstrap) => changeFit({ bootstrap })}
      />
      {annotations.length > 0 && (
        <SelectField
          label="Samples belong together by"
          hint="Resampled and held out as one."
          value={groupBy}
          choices={[[undefined, "Nothing"], ...annotations.map((name) => [name, name] as const)]}
          onChange={(name) => changeSettings({ groupBy: name })}
        />
      )}
      {hasTruth && fit.estimator !== "paper" && (
        <SelectField
          label="The truth column"
          hint="It may hold your few known labels."
          value={truthIsKnown}
          choices={[
            [undefined, "Only checks the result"],
            [true, "Corrects the estimates"],
          ]}
          onChange={(given) => changeSettings({ truthIsKnown: given })}
        />
      )}
    </>
  );
}

/** The options that apply to this kind of data and the chosen rule. */
export function Options({ reading }: { reading: Reading }) {
  const { kind, table } = reading;
  const rule = chosenRule(kind, settings.value);
  const tunable = kind === "ballots" ? RULES.ballots : [rule];
  return (
    <section class="card fields" aria-label="Options">
      <SelectField
        label="Rule"
        value={rule.id}
        choices={RULES[kind].map(({ id, title }) => [id, title])}
        onChange={(id) => changeSettings({ rule: id })}
      />
      {tunable.map(
        ({ takes }) =>
          takes && (
            <NumberField
              key={takes}
              {...TUNING[takes]}
              placeholder="Automatic"
              value={settings.value.tuning[takes]}
              onChange={(value) => changeGroup("tuning", { [takes]: value })}
            />
          ),
      )}
      {kind === "scores" && table && <AllMethods methods={table.methods} />}
      <FitFields shares={rule.shares ?? []} />
      {rule.call === "summa" && <TwoClassFields reading={reading} />}
    </section>
  );
}
