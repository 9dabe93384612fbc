import { useState } from "preact/hooks";
import type { StackPerformance } from "summa-ensemble";
import { decimal } from "../../shared/format.js";
import { Card } from "../parts/Card.js";
import { Download } from "../parts/Download.js";
import { SelectField } from "../parts/fields.js";
import { Grid } from "../parts/Grid.js";
import { Notes } from "../parts/Notes.js";
import { useAnswer } from "../state/useAnswer.js";
import type { StackChoice } from "../worker/truth.js";

const row = (title: string, { auc, logLoss, accuracy }: Partial<StackPerformance>) => [
  title,
  ...[auc, logLoss, accuracy].map((value) => decimal(value)),
];

export function Stacking() {
  const [choice, setChoice] = useState<StackChoice>({ learner: "logistic", folds: 5 });
  const { value, fault } = useAnswer("stack", [choice]);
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
        <p class="muted">{fault?.message ?? "Working…"}</p>
      )}
    </Card>
  );
}
