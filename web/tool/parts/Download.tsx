import { useState } from "preact/hooks";
import { toFault } from "../job.js";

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
  const onClick = async () => {
    setFailure(undefined);
    try {
      save(name, await make());
    } catch (error) {
      setFailure(toFault(error).message);
    }
  };
  return (
    <>
      <button type="button" class={`button ${style}`} aria-label={label} onClick={onClick}>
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
