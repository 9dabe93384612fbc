import { useState } from "preact/hooks";
import type { StackPerformance } from "summa-ensemble";
import { decimal } from "../../shared/format.js";
import { Card } from "../parts/Card.js";
import { Download } from "../parts/Download.js";
import { SelectField } from "../parts/fields.js";
import { Grid } from "../parts/Grid.js";
import { Notes } from "../parts/Notes.js";
import { Waiting } from "../parts/Pending.js";
import { useAnswer } from "../state/useAnswer.js";
import type { StackChoice } from "../worker/truth.js";

const row = (title: string, { auc, logLoss, accuracy }: Partial<StackPerformance>) => [
  title,
  ...[auc, logLoss, accuracy].map((value) => decimal(value)),
];

export function Stacking() {
  const [choice, setChoice] = useState<StackChoice>({ learner: "logistic", folds: 5 });
  const answer = useAnswer("stack", [choice]);
  // The last learner's figures and model must not stand under the name of the next.
  const isChosen = answer.value?.learner === choice.learner && answer.value?.folds === choice.folds;
  const value = isChosen ? answer.value : undefined;
  const download = value && (
    <Download class="quiet" name="stacked-model.json" make={() => value.model}>
      Download model
    </Download>
  );
  return (
    <Card
      title="Stacking"
      caption="What a second stage achieves when it may learn from the truth. The scores must come from samples that the methods were not trained on."
      actions={download}
    >
      <div class="fields">
        <SelectField
          label="Learner"
          value={choice.learner}
          choices={[
            ["logistic", "Logistic regression"],
            ["naiveBayes", "Naive Bayes"],
            ["joint", "Full joint table"],
          ]}
          onChange={(learner) => setChoice({ ...choice, learner })}
        />
        <SelectField
          label="Validation"
          value={choice.folds}
          choices={[
            [5, "5 folds"],
            [10, "10 folds"],
            ["leaveOneOut", "Leave one out"],
          ]}
          onChange={(folds) => setChoice({ ...choice, folds })}
        />
      </div>
      {value ? (
        <>
          <Grid
            label="Performance of the second stage"
            headings={["Measured", "AUC", "Log loss", "Accuracy"]}
            rows={[
              row("On held-out samples", value.outOfFold),
              row("On its own training samples, which flatters it", value.inSample),
              row("Guessing by the classes’ shares", value.baseline),
            ]}
          />
          <Notes notes={value.notes.filter(({ code }) => code !== "scores-must-be-held-out")} />
        </>
      ) : (
        <Waiting answer={answer} />
      )}
    </Card>
  );
}
