import { useState } from "preact/hooks";
import { counted } from "../shared/format.js";
import { CheckView } from "./check/CheckView.js";
import { ClassesView } from "./classes/ClassesView.js";
import { CompareView } from "./compare/CompareView.js";
import { ElectionView } from "./election/ElectionView.js";
import { ExportView } from "./export/ExportView.js";
import { DiagnosticsView } from "./fit/DiagnosticsView.js";
import { LabelView } from "./fit/LabelView.js";
import { RankingView } from "./fit/RankingView.js";
import { ResultView } from "./fit/ResultView.js";
import { Hint } from "./parts/Hint.js";
import { focusTab, type Tab, Tabs } from "./parts/Tabs.js";
import { outcome } from "./state/outcome.js";
import { data } from "./state/workspace.js";
import type { Reading } from "./worker/read.js";
import type { Summary } from "./worker/session.js";

function Result({
  summary,
  reading,
  onLabel,
}: {
  summary: Summary;
  reading: Reading;
  onLabel(): void;
}) {
  switch (summary.view) {
    case "fit":
      return <ResultView summary={summary} reading={reading} onLabel={onLabel} />;
    case "ranking":
      return <RankingView summary={summary} hasTruth={reading.hasTruth} />;
    case "classes":
      return <ClassesView summary={summary} />;
    case "election":
      return <ElectionView summary={summary} />;
  }
}

/** A doubt about the reading must be seen before the result is believed. */
function ReadingWarning({ notes, onCheck }: Pick<Reading, "notes"> & { onCheck(): void }) {
  const [first, ...others] = notes.filter(({ severity }) => severity === "warning");
  if (!first) return null;
  return (
    <Hint tone="caution" action={["Check the data", onCheck]}>
      <span class="two-lines">
        <strong>{counted(others.length + 1, "warning")} on the input.</strong> {first.message}
      </span>
    </Hint>
  );
}

/** The views of the open data. Without a result there is only the one in which to mend the input. */
export function Workbench() {
  const { reading, summary, fault, stale } = outcome.value;
  const [wanted, setWanted] = useState("result");
  const check: Tab = { id: "data", title: "Data", content: <CheckView reading={reading} /> };
  if (!summary || !reading) {
    if (!fault) return <p class="card placeholder muted">Working…</p>;
    return <Tabs tabs={[check]} wanted="data" onSelect={setWanted} />;
  }

  const props = { summary, reading };
  const goTo = (id: string) => {
    setWanted(id);
    focusTab(id);
  };
  const result = (
    <>
      <ReadingWarning notes={reading.notes} onCheck={() => goTo("data")} />
      <Result {...props} onLabel={() => goTo("label")} />
    </>
  );
  const isFit = summary.view === "fit";
  const hasRivals = summary.view !== "election" && !data.value.model;
  const tabs = [
    { id: "result", title: "Result", content: result },
    check,
    isFit && {
      id: "diagnostics",
      title: "Diagnostics",
      content: <DiagnosticsView summary={summary} />,
    },
    hasRivals && { id: "compare", title: "Compare", content: <CompareView {...props} /> },
    isFit && {
      id: "label",
      title: "Label",
      content: <LabelView summary={summary} reading={reading} />,
    },
    { id: "export", title: "Export", content: <ExportView {...props} /> },
  ].filter((tab) => tab !== false);
  return (
    <Tabs tabs={tabs} wanted={wanted} onSelect={setWanted} busy={stale && wanted !== "data"} />
  );
}
