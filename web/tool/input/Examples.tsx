import { useState } from "preact/hooks";
import { job } from "../state/workspace.js";
import { EXAMPLES, type Example, openExample } from "./catalogue.js";

export function Examples() {
  const [failure, setFailure] = useState<string>();
  const open = (example: Example) => {
    const before = job.peek();
    openExample(example, () => job.peek() === before).catch(({ message }) => setFailure(message));
  };
  return (
    <section class="stack examples" aria-label="Examples">
      <h2>Or try an example</h2>
      {failure && (
        <p role="alert" class="callout danger">
          The example did not load. {failure}
        </p>
      )}
      <div class="columns">
        {EXAMPLES.map((example) => (
          <button key={example.id} type="button" class="card example" onClick={() => open(example)}>
            <strong>{example.title}</strong>
            <span class={example.origin === "Real data" ? "badge info" : "badge"}>
              {example.origin}
            </span>
            <span class="muted small">{example.teaser}</span>
          </button>
        ))}
      </div>
    </section>
  );
}
