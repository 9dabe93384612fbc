import { isWorthRepeating } from "../job.js";
import type { Answer } from "../state/useAnswer.js";
import { Card } from "./Card.js";

/** Why an answer has not come. */
export function Waiting({ answer: { fault, retry } }: { answer: Answer<unknown> }) {
  return (
    <div class="row">
      <p class="muted">{fault?.message ?? "Working…"}</p>
      {fault && isWorthRepeating(fault) && (
        <button type="button" class="button quiet" onClick={retry}>
          Try again
        </button>
      )}
    </div>
  );
}

/** Stands in for a card whose answer has not come. */
export function Pending({ title, answer }: { title: string; answer: Answer<unknown> }) {
  return (
    <Card title={title}>
      <Waiting answer={answer} />
    </Card>
  );
}
