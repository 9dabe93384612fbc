import { isWorthRepeating } from "../job.js";
import type { Answer } from "../state/useAnswer.js";
import { Card } from "./Card.js";

/** Stands in for a card whose answer has not come. */
export function Pending({
  title,
  answer: { fault, retry },
}: {
  title: string;
  answer: Answer<unknown>;
}) {
  return (
    <Card title={title}>
      <div class="row">
        <p class="muted">{fault?.message ?? "Working…"}</p>
        {fault && isWorthRepeating(fault) && (
          <button type="button" class="button quiet" onClick={retry}>
            Try again
          </button>
        )}
      </div>
    </Card>
  );
}
