import { count } from "../../shared/format.js";
import { type Kind, modelApplies } from "../job.js";
import { Card } from "../parts/Card.js";
import { type Choices, SelectField } from "../parts/fields.js";
import { Grid } from "../parts/Grid.js";
import { Notes } from "../parts/Notes.js";
import { changeSettings, data, settings } from "../state/workspace.js";
import type { Reading } from "../worker/read.js";
import { Columns, MethodTraits } from "./Columns.js";
import { Files } from "./Files.js";
import { AllMethods } from "./orientation.js";
import { BallotFields, orDetected, TableFields } from "./ReadFields.js";

const KINDS: Choices<Kind> = [
  ["scores", "Scores"],
  ["labels", "Labels"],
  ["probabilities", "Class probabilities"],
  ["ballots", "Ballots"],
];

function FirstBallots({ ballots }: { ballots: NonNullable<Reading["ballots"]> }) {
  const rows = ballots.map((ballot) => [
    ballot.ranking.map((tied) => tied.join(" = ")).join(" > "),
    count(ballot.count),
  ]);
  return (
    <Card title="The first ballots" caption="Candidates that a ballot leaves out tie for last.">
      <Grid label="Ballots" headings={["Order", "Voters"]} rows={rows} />
    </Card>
  );
}

/** How the input was understood, and the means to say otherwise. Without a reading, just the means. */
export function CheckView({ reading }: { reading?: Reading }) {
  const chosenKind = settings.value.kind;
  const kind = chosenKind ?? reading?.kind;
  const { detected, methods = [] } = reading?.table ?? {};
  const files = detected?.files ?? [];
  const hasTraits =
    detected?.cells === "scores" && kind !== "probabilities" && !modelApplies(data.value, kind);
  const inColumns = files.length === 1 && files[0]?.layout !== "long";
  const reset = () =>
    changeSettings({ kind: undefined, read: {}, ballots: {}, lower: [], gapsLast: [] });
  return (
    <>
      <Card
        title="How it was read"
        actions={
          <button type="button" class="button quiet" onClick={reset}>
            Reset
          </button>
        }
      >
        <div class="fields">
          <SelectField
            label="The data are"
            value={chosenKind}
            choices={orDetected(KINDS, chosenKind, reading?.kind)}
            onChange={(next) => changeSettings({ kind: next, rule: undefined })}
          />
          {kind === "ballots" && <BallotFields />}
          {(kind !== "ballots" || detected) && <TableFields detected={detected} />}
          {hasTraits && <AllMethods methods={methods} />}
        </div>
        <Files forTable={kind !== "ballots"} detected={files} />
        <Notes notes={reading?.notes ?? []} open />
      </Card>
      {reading?.ballots && <FirstBallots ballots={reading.ballots} />}
      {hasTraits && !inColumns && <MethodTraits methods={methods} />}
      {files.map((file, place) => (
        <Columns
          key={place}
          title={files.length > 1 ? `Columns of ${file.name}` : "Columns"}
          file={file}
          withTraits={hasTraits && inColumns}
        />
      ))}
    </>
  );
}
