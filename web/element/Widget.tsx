import { useMemo } from "preact/hooks";
import type { SummaResult } from "summa-ensemble";
import { count, decimal, percent } from "../shared/format.js";
import { ScrollArea } from "../shared/ScrollArea.js";
import { MethodsTable } from "../tool/parts/MethodsTable.js";
import { Notes } from "../tool/parts/Notes.js";
import { Verdict } from "../tool/parts/Verdict.js";
import type { Data, Outcome } from "./analyse.js";

const ROWS = 8;

function TopSamples({ ids, ranks, scores, probabilities }: SummaResult) {
  const top = Uint32Array.from(ranks.keys()).sort(
    (a, b) => (ranks[a] as number) - (ranks[b] as number),
  );
  return (
    <ScrollArea label="Top samples">
      <table class="table">
        <thead>
          <tr>
            <th scope="col">Top samples</th>
            {["Rank", "Score", "Probability"].map((heading) => (
              <th key={heading} scope="col" class="number">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {Array.from(top.subarray(0, ROWS), (k) => (
            <tr key={k}>
              <th scope="row">{ids[k]}</th>
              <td class="number">{count(ranks[k])}</td>
              <td class="number">{decimal(scores[k])}</td>
              <td class="number">{percent(probabilities[k])}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </ScrollArea>
  );
}

function Answer({ outcome }: { outcome: Outcome }) {
  const { result } = outcome;
  if (!result) {
    return (
      <p class="callout danger" role="alert">
        {outcome.error.message}
      </p>
    );
  }
  return (
    <>
      <Verdict {...result} samples={result.ids.length} />
      <Notes notes={outcome.notes} />
      <div class="columns">
        <MethodsTable {...result} atFirst={ROWS} />
        <TopSamples {...result} />
      </div>
    </>
  );
}

/** Only text is shown in the box. For other data the box says where the result comes from. */
function placeholderFor(data: Data | undefined): string {
  if (!data || typeof data === "string") return "id, first method, second method, third method…";
  const name = "src" in data ? data.src : "name" in data ? data.name : "this page’s table";
  return `Showing ${name}. Paste another table to replace it.`;
}

interface Props {
  data: Data | undefined;
  busy: boolean;
  outcome: Outcome | undefined;
  onText(text: string): void;
  onFile(file: File): void;
}

export function Widget({ data, busy, outcome, onText, onFile }: Props) {
  const drop = (event: DragEvent) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    onFile(file);
  };
  // The same element for the same outcome spares Preact the work on each keystroke.
  const answer = useMemo(() => outcome && <Answer outcome={outcome} />, [outcome]);
  return (
    <div class="widget card stack" aria-busy={busy}>
      <label class="stack">
        <span>
          <strong>Paste or drop a table of scores</strong>{" "}
          <span class="muted small" role="status">
            {busy
              ? "Working…"
              : "A row for each sample, a column for each method. It stays on your device."}
          </span>
        </span>
        <textarea
          rows={4}
          wrap="off"
          spellcheck={false}
          value={typeof data === "string" ? data : ""}
          placeholder={placeholderFor(data)}
          onInput={(event) => onText(event.currentTarget.value)}
          onDrop={drop}
        />
      </label>
      {answer}
    </div>
  );
}
