import type { Note } from "summa-ensemble";
import { counted } from "../../shared/format.js";

const MOST_IN_VIEW = 3;
const MOST_FOLDED = 200;

/** The first warnings in view, and the other notes folded away unless `open`. */
export function Notes({ notes, open = false }: { notes: Note[]; open?: boolean }) {
  const inView = notes.filter(({ severity }) => severity === "warning").slice(0, MOST_IN_VIEW);
  const folded = notes.filter((note) => !inView.includes(note));
  if (notes.length === 0) return null;
  return (
    <section class="notes stack" aria-label="Notes">
      {inView.map(({ message }) => (
        <p key={message} class="callout caution">
          <strong>Warning.</strong> {message}
        </p>
      ))}
      {folded.length > 0 && (
        <details open={open}>
          <summary>{counted(folded.length, inView.length > 0 ? "more note" : "note")}</summary>
          <ul>
            {folded.slice(0, MOST_FOLDED).map(({ message }, i) => (
              <li key={i}>{message}</li>
            ))}
            {folded.length > MOST_FOLDED && <li>The JSON export has the rest.</li>}
          </ul>
        </details>
      )}
    </section>
  );
}
