import { count, counted } from "../../shared/format.js";
import { aucChart } from "../charts/fit.js";
import { CsvFile } from "../csv.js";
import { marksAreAstray } from "../job.js";
import { Card } from "../parts/Card.js";
import { ChartCard } from "../parts/ChartCard.js";
import { CsvDownload } from "../parts/Download.js";
import { Grid } from "../parts/Grid.js";
import { Hint } from "../parts/Hint.js";
import { Notes } from "../parts/Notes.js";
import { PrevalenceFinding } from "../parts/Verdict.js";
import { changeGroup, changeSettings, job, settings } from "../state/workspace.js";
import type { FitSummary } from "../worker/fit.js";
import type { Reading } from "../worker/read.js";
import { StrayLabels } from "./Hints.js";
import { Labeller } from "./Labeller.js";

function Marks() {
  const { marks } = settings.value;
  if (marks.length === 0) return null;
  const positives = marks.filter(([, label]) => label === 1).length;
  const rows = marks.toReversed().map(([id, label]) => [
    id,
    label === 1 ? "positive" : "negative",
    <button
      key={id}
      type="button"
      class="button quiet"
      aria-label={`Remove the label of ${id}`}
      onClick={() => changeSettings({ marks: marks.filter(([other]) => other !== id) })}
    >
      Remove
    </button>,
  ]);
  const download = (
    <CsvDownload
      name="labels.csv"
      make={() => new CsvFile().add([["id", "label"], ...marks]).toBlob()}
    />
  );
  return (
    <Card
      title="Your labels"
      caption={`${counted(marks.length, "label")}, ${count(positives)} positive. They are kept in this browser.`}
      actions={download}
    >
      <div class="marks">
        <Grid
          label="Labelled samples"
          headings={["Sample", "Label", "Change"]}
          rows={rows}
          firstNumber={2}
        />
      </div>
    </Card>
  );
}

export function LabelView({
  summary,
  reading: { idSource },
}: {
  summary: FitSummary;
  reading: Reading;
}) {
  const { trust, notes, options } = summary;
  if (options.estimator === "paper") {
    const chooseRobust = () =>
      changeGroup("fit", { estimator: undefined, solver: undefined, tensorSolver: undefined });
    return (
      <Hint action={["Use the robust estimator", chooseRobust]}>
        The paper’s estimator takes no labels.
      </Hint>
    );
  }
  if (marksAreAstray(settings.value, idSource)) return <StrayLabels idSource={idSource} />;
  return (
    <div class="columns">
      <div class="stack">
        <Labeller key={job.value.revision} idSource={idSource} />
        <div class="verdict">
          <PrevalenceFinding {...summary} digits={1} />
        </div>
        <Notes notes={notes.filter(({ code }) => /^labels-|^sign-flipped/.test(code))} />
        <Marks />
      </div>
      <ChartCard chart={{ ...aucChart(summary), caption: trust.aucLevel.message }} />
    </div>
  );
}
