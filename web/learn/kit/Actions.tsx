import { useRef, useState } from "preact/hooks";
import { type Handoff, openInTool } from "../../shared/handoff.js";
import { messageOf, type Settings } from "./hooks.js";
import { isEmbedded, linkTo, readSettings, type Schema } from "./settings.js";

interface Props<S extends Schema> extends Settings<S> {
  /** The data on show, for the tool. */
  handoff?: () => Handoff | Promise<Handoff>;
}

/** The foot of a demo: take its data away, share it, or start afresh. */
export function Actions<S extends Schema>({ schema, values, change, handoff }: Props<S>) {
  const foot = useRef<HTMLDivElement>(null);
  const [report, setReport] = useState<{ about: unknown; text: string }>();
  const tell = (text: string) => setReport({ about: values, text });

  async function copy(what: string, text: string) {
    try {
      await navigator.clipboard.writeText(text);
      tell(`${what} copied.`);
    } catch {
      tell(`Copy this: ${text}`); // Plain http has no clipboard.
    }
  }

  async function open() {
    try {
      if (handoff) openInTool(await handoff());
    } catch (error) {
      tell(`The data could not be passed to the tool: ${messageOf(error)}`);
    }
  }

  const frame = () => {
    const source = linkTo(values, true).replaceAll("&", "&amp;");
    const demo = foot.current?.parentElement;
    const size = `width="${demo?.offsetWidth}" height="${demo?.offsetHeight}"`;
    return `<iframe src="${source}" title="${document.title}" ${size}></iframe>`;
  };
  const reset = () => change(readSettings(schema).values);
  const quiet = (label: string, onClick: () => void) => (
    <button type="button" class="button quiet" onClick={onClick}>
      {label}
    </button>
  );

  return (
    <div ref={foot} class="actions row">
      {isEmbedded() ? (
        <a class="button quiet" href={linkTo(values, false)} target="_blank" rel="noopener">
          Open the whole page
        </a>
      ) : (
        <>
          <button type="button" class="button" disabled={!handoff} onClick={open}>
            Open this data in the tool
          </button>
          {quiet("Copy link", () => copy("Link", linkTo(values, false)))}
          {quiet("Copy embed code", () => copy("Embed code", frame()))}
        </>
      )}
      {quiet("Reset", reset)}
      <span class="muted small" aria-live="polite">
        {report?.about === values && report.text}
      </span>
    </div>
  );
}
