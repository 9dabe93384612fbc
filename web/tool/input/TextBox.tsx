import { useLayoutEffect, useRef } from "preact/hooks";
import { FileButton } from "../parts/fields.js";
import { warmUp } from "../state/warm-up.js";
import { changeData, data, openData, openFiles } from "../state/workspace.js";

/** A text box grows sluggish with more than this, so a longer paste becomes a file. */
const MOST_CHARACTERS = 200_000;

const PLACEHOLDER = `Paste a table: a row per sample,
a column per method.

id       forest   svm     network
gene-1   0.91     1.42    0.77
gene-2   0.12     -0.63   0.31`;

function onPaste(event: ClipboardEvent, box: HTMLTextAreaElement): void {
  const pasted = event.clipboardData?.getData("text/plain") ?? "";
  const files = [...(event.clipboardData?.files ?? [])];
  const text = box.value.slice(0, box.selectionStart) + pasted + box.value.slice(box.selectionEnd);
  // A spreadsheet also puts a picture of its cells on the clipboard, so text comes first.
  if (pasted === "" && files.length > 0) openFiles(files);
  else if (text.length > MOST_CHARACTERS)
    openData({ files: [{ name: "pasted.txt", content: new Blob([text]) }] });
  else if (pasted !== "" && text === pasted) openData({ text });
  else return;
  event.preventDefault();
}

/** On the first screen a paste can mean only one thing, wherever the focus is. */
function usePaste(anywhere: boolean) {
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    const listener = (event: ClipboardEvent) => {
      if (box.current && (anywhere || event.target === box.current)) onPaste(event, box.current);
    };
    addEventListener("paste", listener);
    return () => removeEventListener("paste", listener);
  }, [anywhere]);
  return box;
}

/** Where a table is typed or pasted. With `roomy`, it is the first screen's centrepiece. */
export function TextBox({ roomy }: { roomy: boolean }) {
  const box = usePaste(roomy);
  return (
    <div class={roomy ? "text-box roomy card" : "text-box"}>
      <textarea
        ref={box}
        aria-label="Your table"
        rows={roomy ? 7 : 4}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        placeholder={PLACEHOLDER}
        value={data.value.text}
        onInput={({ currentTarget }) => changeData({ text: currentTarget.value })}
      />
      {roomy && (
        <div class="row">
          <FileButton class="primary" multiple onOpen={warmUp} onFiles={openFiles}>
            Choose files
          </FileButton>
          <p class="muted small">
            or drop them anywhere. CSV, TSV, Excel, JSON or gzip; scores, labels or ballots; one
            table, or a file for each method.
          </p>
        </div>
      )}
    </div>
  );
}
