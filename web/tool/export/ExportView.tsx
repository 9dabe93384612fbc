import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { ScrollArea } from "../../shared/ScrollArea.js";
import { filesOf } from "../job.js";
import { Card } from "../parts/Card.js";
import { Download } from "../parts/Download.js";
import { FileButton } from "../parts/fields.js";
import { ask } from "../state/engine.js";
import { changeData, data, settings, toDataFile } from "../state/workspace.js";
import type { Reading } from "../worker/read.js";
import type { Summary } from "../worker/session.js";
import { methodsParagraph } from "./paragraph.js";
import { measuresCsv, methodsCsv } from "./tables.js";

function Copy({ text, label }: { text: string; label: string }) {
  const [state, setState] = useState<{ text: string; title: string }>();
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setState({ text, title: "Copied" });
    } catch {
      setState({ text, title: "Select it and copy" }); // The browser keeps its clipboard closed.
    }
  };
  return (
    <button type="button" class="button quiet" title={label} onClick={copy}>
      {state?.text === text ? state.title : "Copy"}
    </button>
  );
}

function Offer({ about, children }: { about: string; children: ComponentChildren }) {
  return (
    <li>
      {children}
      <p class="muted small">{about}</p>
    </li>
  );
}

function Files({ summary, reading }: { summary: Summary; reading: Reading }) {
  const rows = summary.view === "election" ? "candidates" : "samples";
  const report = async () => (await import("./report.js")).makeReport(summary, reading);
  const methods = async () => {
    if (summary.view === "classes") return measuresCsv(summary);
    const judgement = reading.hasTruth ? await ask("judgement").catch(() => undefined) : undefined;
    return methodsCsv(summary as Summary & { view: "fit" }, judgement?.aucs);
  };
  return (
    <ul class="offers">
      <Offer about="One HTML file with the findings, charts, settings and methods paragraph.">
        <Download class="primary" name="report.html" make={report}>
          Report
        </Download>
      </Offer>
      <Offer about={`All the ${rows}, with the columns that were kept.`}>
        <Download name={`${rows}.csv`} make={() => ask("csv", {})}>
          {`Table of ${rows} (CSV)`}
        </Download>
      </Offer>
      {(summary.view === "fit" || (summary.view === "classes" && summary.measures.length > 0)) && (
        <Offer about="Every figure on each method, at full precision.">
          <Download name="methods.csv" make={methods}>
            Table of methods (CSV)
          </Download>
        </Offer>
      )}
      <Offer about="The whole result, with its settings and notes.">
        <Download name="analysis.json" make={() => ask("json")}>
          Everything (JSON)
        </Download>
      </Offer>
      {summary.view === "fit" && (
        <Offer about="Scores new samples on the scale of these, here or with the module’s predict.">
          <Download name="model.json" make={() => ask("model")}>
            Model (JSON)
          </Download>
        </Offer>
      )}
    </ul>
  );
}

export function ExportView({ summary, reading }: { summary: Summary; reading: Reading }) {
  const paragraph = methodsParagraph(summary, reading, settings.value);
  // Typed text and examples are in no file of the user's, yet the script needs one.
  const [unsaved] = filesOf(data.value).filter(({ content }) => !(content instanceof File));
  const scriptActions = (
    <>
      {unsaved && (
        <Download class="quiet" name={unsaved.name} make={() => unsaved.content}>
          Download the input
        </Download>
      )}
      <Copy text={summary.script} label="Copy the script" />
    </>
  );
  return (
    <div class="narrow-and-wide">
      <div class="stack">
        <Card title="Download" caption="Each chart has its own SVG and PNG buttons.">
          <Files summary={summary} reading={reading} />
        </Card>
        {reading.kind !== "ballots" && (
          <Card
            title="Use a saved model"
            caption="It scores the open samples in place of a new fit. You can also drop it on the page."
          >
            <FileButton onFiles={([file]) => changeData({ model: toDataFile(file) })}>
              Load a model
            </FileButton>
          </Card>
        )}
      </div>
      <div class="stack">
        <Card
          title="Methods paragraph"
          actions={<Copy text={paragraph} label="Copy the paragraph" />}
        >
          <p class="paragraph">{paragraph}</p>
        </Card>
        <Card
          title="Repeat it in code"
          caption="Run it with Node, beside the input, where the summa-ensemble package is installed."
          actions={scriptActions}
        >
          <div class="script">
            <ScrollArea label="Script">
              <pre>{summary.script}</pre>
            </ScrollArea>
          </div>
        </Card>
      </div>
    </div>
  );
}
