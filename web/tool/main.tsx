import "../shared/site.js";
import "./parts/parts.css";
import "./tool.css";
import "./input/input.css";
import "./check/check.css";
import "./fit/fit.css";
import "./samples/samples.css";
import "./export/export.css";
import { render } from "preact";
import { App } from "./App.js";
import { followWorkspace } from "./state/outcome.js";
import { restoreWorkspace } from "./state/workspace.js";

restoreWorkspace().then(() => {
  followWorkspace();
  render(<App />, document.getElementById("app") as HTMLElement);
});
