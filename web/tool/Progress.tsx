import { useEffect, useState } from "preact/hooks";
import { cancel, isBusy, lastReport } from "./state/engine.js";

const UNNOTICED_MILLISECONDS = 400;

/** Appears once the worker has been busy for long enough to notice. */
export function Progress() {
  const busy = isBusy.value;
  const [isShown, setIsShown] = useState(false);
  useEffect(() => {
    // The short wait before hiding bridges the pause between two steps of one job.
    const timer = setTimeout(() => setIsShown(busy), busy ? UNNOTICED_MILLISECONDS : 50);
    return () => clearTimeout(timer);
  }, [busy]);
  if (!isShown) return null;

  const { stage, fraction } = lastReport.value;
  return (
    <aside class="progress card" aria-label="Progress">
      <span role="status">{stage}…</span>
      <progress aria-label={stage} {...(fraction > 0 && { value: fraction })} key={fraction > 0} />
      <button type="button" class="button quiet" onClick={cancel}>
        Cancel
      </button>
    </aside>
  );
}
