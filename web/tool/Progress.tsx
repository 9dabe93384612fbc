import { useComputed } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { activity, cancel } from "./state/engine.js";

const UNNOTICED_MILLISECONDS = 400;

/** Appears once the worker has been busy for long enough to notice. */
export function Progress() {
  const isBusy = useComputed(() => activity.value !== undefined).value;
  const [isShown, setIsShown] = useState(false);
  useEffect(() => {
    // The short wait before hiding bridges the pause between two steps of one job.
    const timer = setTimeout(() => setIsShown(isBusy), isBusy ? UNNOTICED_MILLISECONDS : 50);
    return () => clearTimeout(timer);
  }, [isBusy]);
  if (!isShown) return null;

  const { stage = "Working", fraction = 0 } = activity.value ?? {};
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
