import { useLayoutEffect, useState } from "preact/hooks";
import { toFault } from "../job.js";
import { outcome } from "../state/outcome.js";

// The browser may still be reading a large file well after the click.
const RELEASE_AFTER_MILLISECONDS = 60_000;

function save(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), RELEASE_AFTER_MILLISECONDS);
}

interface Props {
  name: string;
  make(): Blob | Promise<Blob>;
  children: string;
  /** For those who cannot see what the button stands beside. */
  label?: string;
  class?: string;
}

/** A button that makes a file and saves it, and says so if that fails. */
export function Download({ name, make, children, label, class: style = "" }: Props) {
  const [failure, setFailure] = useState<string>();
  const [isAsked, setIsAsked] = useState(false);
  // A file made while the result is being replaced would hold parts of both, so it waits.
  const isDue = isAsked && !outcome.value.stale;
  useLayoutEffect(() => {
    if (!isDue) return;
    setIsAsked(false);
    setFailure(undefined);
    Promise.resolve()
      .then(make)
      .then(
        (content) => save(name, content),
        (error) => setFailure(toFault(error).message),
      );
  }, [isDue]);
  return (
    <>
      <button
        type="button"
        class={`button ${style}`}
        aria-label={label}
        onClick={() => setIsAsked(true)}
      >
        {children}
      </button>
      {failure && (
        <span role="alert" class="small">
          Not saved. {failure}
        </span>
      )}
    </>
  );
}

/** For the corner of a table's card. */
export function CsvDownload(props: Pick<Props, "name" | "make">) {
  return (
    <Download class="quiet" {...props}>
      Download CSV
    </Download>
  );
}
