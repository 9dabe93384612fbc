import { SiteHeader } from "../shared/SiteHeader.js";
import { siteUrl } from "../shared/site.js";
import { DataBar } from "./input/DataBar.js";
import { DropZone } from "./input/DropZone.js";
import { Examples } from "./input/Examples.js";
import { TextBox } from "./input/TextBox.js";
import { Problem } from "./Problem.js";
import { Progress } from "./Progress.js";
import { outcome } from "./state/outcome.js";
import { changeData, data, opening, unsaved } from "./state/workspace.js";
import { Workbench } from "./Workbench.js";

function Welcome() {
  return (
    <header class="welcome">
      <h1>Which method is right, when you have no labels?</h1>
      <p>
        Bring the scores of three or more classifiers. SUMMA infers how good each one is, combines
        them into one ranking, and tells you how far to believe it.{" "}
        <a href={siteUrl("learn/")}>How it works</a>
      </p>
    </header>
  );
}

function ModelBanner({ name, hasSamples }: { name: string; hasSamples: boolean }) {
  return (
    <div class="callout info row hint">
      <p>
        The model <strong>{name}</strong>{" "}
        {hasSamples
          ? "scores these samples."
          : "is loaded. Now bring the samples that it should score."}
      </p>
      <button type="button" class="button" onClick={() => changeData({ model: undefined })}>
        Remove the model
      </button>
    </div>
  );
}

export function App() {
  const { files, text, model } = data.value;
  const { fault, reading } = outcome.value;
  const isOpen = files.length > 0 || (text !== "" && (reading ?? fault) !== undefined);
  return (
    <>
      <SiteHeader current="tool">
        <p class="privacy muted small">Your data stays on this device</p>
      </SiteHeader>
      <main class={isOpen ? "page stack" : "page stack first-screen"}>
        {isOpen ? <DataBar /> : <Welcome />}
        {files.length === 0 && <TextBox roomy={!isOpen} />}
        {model && <ModelBanner name={model.name} hasSamples={isOpen} />}
        {unsaved.value && (
          <p class="callout caution">
            This browser will not store the data, so a reload would lose them.
          </p>
        )}
        {fault && <Problem fault={fault} ofScores={reading?.kind === "scores"} />}
        {isOpen ? <Workbench key={opening.value} /> : <Examples />}
      </main>
      <Progress />
      <DropZone />
    </>
  );
}
