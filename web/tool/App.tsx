import { useEffect, useRef } from "preact/hooks";
import { counted } from "../shared/format.js";
import { SiteHeader } from "../shared/SiteHeader.js";
import { siteUrl } from "../shared/site.js";
import { DataBar } from "./input/DataBar.js";
import { DropZone } from "./input/DropZone.js";
import { nameOf } from "./input/describe.js";
import { Examples } from "./input/Examples.js";
import { TextBox } from "./input/TextBox.js";
import { Problem } from "./Problem.js";
import { Progress } from "./Progress.js";
import { Hint } from "./parts/Hint.js";
import { outcome } from "./state/outcome.js";
import {
  changeData,
  data,
  displaced,
  opening,
  reopenDisplaced,
  unsaved,
} from "./state/workspace.js";
import { Workbench } from "./Workbench.js";

function Welcome() {
  return (
    <header class="welcome">
      <h1 tabIndex={-1}>Which method is right, when you have no labels?</h1>
      <p>
        Bring the scores of three or more classifiers. SUMMA infers how good each one is, combines
        them into one ranking, and tells you how far to believe it.{" "}
        <a href={siteUrl("learn/")}>How it works</a>
      </p>
    </header>
  );
}

function Credit() {
  return (
    <footer class="page first-screen credit muted small">
      SUMMA is the method of Ahsen, Vogel and Stolovitzky (JMLR, 2019). This tool is independent of
      them, and free under the MIT licence. <a href={siteUrl("notices.txt")}>Licences</a>
    </footer>
  );
}

/** What the user should know of the workspace itself. */
function Reminders({ isOpen }: { isOpen: boolean }) {
  const hasSamples = isOpen && outcome.value.reading?.kind !== "ballots";
  const { model } = data.value;
  const earlier = displaced.value;
  return (
    <>
      {model && (
        <Hint action={["Remove the model", () => changeData({ model: undefined })]}>
          The model <strong>{model.name}</strong>{" "}
          {hasSamples
            ? "scores these samples."
            : "is loaded. Now bring the samples that it should score."}
        </Hint>
      )}
      {earlier && (
        <Hint action={["Go back to it", reopenDisplaced]}>
          This took the place of <strong>{nameOf(earlier.data)}</strong>, with{" "}
          {counted(earlier.settings.marks.length, "label")} of yours that a reload would lose.
        </Hint>
      )}
      {unsaved.value && (
        <Hint tone="caution">
          This browser will not store the data, so a reload would lose them.
        </Hint>
      )}
    </>
  );
}

/** The button that changes the screen vanishes with it, so the new heading takes the focus. */
function useFocusOnChange(screen: unknown): void {
  const last = useRef(screen);
  useEffect(() => {
    const isLost = document.activeElement === document.body;
    if (screen !== last.current && isLost) document.querySelector("h1")?.focus();
    last.current = screen;
  }, [screen]);
}

export function App() {
  const { files, text } = data.value;
  const { fault, reading } = outcome.value;
  const isOpen = files.length > 0 || (text !== "" && (reading ?? fault) !== undefined);
  useFocusOnChange(isOpen);
  return (
    <>
      <SiteHeader current="tool">
        <p class="privacy muted small">Your data stays on this device</p>
      </SiteHeader>
      <main class={isOpen ? "page stack" : "page stack first-screen"}>
        {isOpen ? <DataBar /> : <Welcome />}
        {files.length === 0 && <TextBox roomy={!isOpen} />}
        <Reminders isOpen={isOpen} />
        {fault && <Problem fault={fault} />}
        {isOpen ? <Workbench key={opening.value} /> : <Examples />}
      </main>
      {!isOpen && <Credit />}
      <Progress />
      <DropZone />
    </>
  );
}
