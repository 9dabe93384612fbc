import { useState } from "preact/hooks";
import { counted, listed } from "../../shared/format.js";
import { Options } from "../check/Options.js";
import type { Data } from "../job.js";
import { FileButton } from "../parts/fields.js";
import { outcome } from "../state/outcome.js";
import { clearWorkspace, data, openFiles } from "../state/workspace.js";
import type { Reading } from "../worker/read.js";
import { EXAMPLES } from "./catalogue.js";

export function nameOf({ files }: Data): string {
  return files.length > 0
    ? listed(
        files.map(({ name }) => name),
        3,
      )
    : "Pasted table";
}

export function outline({ kind, size: [rows, columns], hasTruth }: Reading): string {
  if (kind === "ballots") return `${counted(rows, "ballot")} · ${counted(columns, "candidate")}`;
  const width = counted(columns, kind === "probabilities" ? "column" : "method");
  const cells = kind === "probabilities" ? "class probabilities" : kind;
  return `${counted(rows, "sample")} × ${width} · ${cells}${hasTruth ? " · with truth" : ""}`;
}

/** What is open, and the options, folded away. */
export function DataBar() {
  const [showOptions, setShowOptions] = useState(false);
  const { reading } = outcome.value;
  const example = EXAMPLES.find(({ id }) => id === data.value.example);
  return (
    <>
      <header class="data-bar">
        <div>
          <h1>{nameOf(data.value)}</h1>
          <p class="muted">
            {reading && outline(reading)}
            {reading?.hasTruth && data.value.truth && ` from ${data.value.truth.name}`}
          </p>
        </div>
        <div class="row">
          <button
            type="button"
            class="button"
            aria-expanded={showOptions}
            disabled={!reading}
            onClick={() => setShowOptions(!showOptions)}
          >
            Options
          </button>
          <FileButton multiple onFiles={openFiles}>
            Open files
          </FileButton>
          <button
            type="button"
            class="button"
            title="Removes the data, the settings and your labels from this browser"
            onClick={clearWorkspace}
          >
            Clear data
          </button>
        </div>
        {example && (
          <p class="about muted small">
            <strong>{example.origin}.</strong> {example.about}
          </p>
        )}
      </header>
      {showOptions && reading && <Options reading={reading} />}
    </>
  );
}
