import { useEffect, useState } from "preact/hooks";
import { warmUp } from "../state/warm-up.js";
import { openFiles } from "../state/workspace.js";

/** Makes the whole window take dropped files. */
export function DropZone() {
  const [isOver, setIsOver] = useState(false);

  useEffect(() => {
    const listening = new AbortController();
    const on = (type: "dragover" | "dragleave" | "drop", handle: (event: DragEvent) => void) => {
      const listener = (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        handle(event);
      };
      addEventListener(type, listener, { signal: listening.signal });
    };
    on("dragover", () => {
      setIsOver(true);
      warmUp();
    });
    on("dragleave", ({ relatedTarget }) => setIsOver(relatedTarget !== null));
    on("drop", ({ dataTransfer }) => {
      setIsOver(false);
      openFiles([...(dataTransfer?.files ?? [])]);
    });
    return () => listening.abort();
  }, []);

  return isOver ? <p class="drop-zone lead">Drop to open</p> : null;
}
