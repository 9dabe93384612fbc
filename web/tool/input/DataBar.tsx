import { useState } from "preact/hooks";
import { Options } from "../check/Options.js";
import { modelApplies } from "../job.js";
import { FileButton } from "../parts/fields.js";
import { outcome } from "../state/outcome.js";
import { clearWorkspace, data, openFiles } from "../state/workspace.js";
import { EXAMPLES } from "./catalogue.js";
import { nameOf, outline } from "./describe.js";

/** What is open, and the options, folded away. */
export function DataBar() {
  const [showOptions, setShowOptions] = useState(false);
  const { reading, unread } = outcome.value;
  const hasOptions = reading !== undefined && !modelApplies(data.value, reading.kind);
  const example = EXAMPLES.find(({ id }) => id === data.value.example);
  return (
    <>
      <header class="data-bar">
        <div>
          <h1 tabIndex={-1}>{nameOf(data.value)}</h1>
          <p class="muted">
            {reading && !unread && outline(reading)}
            {reading?.hasTruth && !unread && data.value.truth && ` from ${data.value.truth.name}`}
          </p>
        </div>
        <div class="row">
          <button
            type="button"
            class="button"
            aria-expanded={showOptions && hasOptions}
            disabled={!hasOptions}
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
      {showOptions && hasOptions && <Options reading={reading} />}
    </>
  );
}
