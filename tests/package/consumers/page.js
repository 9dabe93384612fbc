import * as direct from "summa-ensemble";
import "summa-ensemble/element";
import * as worker from "summa-ensemble/worker";
import { loadFrom, mainJob } from "./job.js";

const load = loadFrom(location.origin);

function inOwnWorker() {
  const own = new Worker(new URL("./own-worker.js", import.meta.url), { type: "module" });
  return new Promise((resolve, reject) => {
    own.onmessage = ({ data }) => resolve(data);
    own.onerror = reject;
  });
}

async function inElement() {
  const tool = document.body.appendChild(document.createElement("summa-tool"));
  tool.options = { estimator: "paper" };
  tool.data = await load("scores.csv");
  return new Promise((resolve) =>
    tool.addEventListener("result", ({ detail }) => resolve(detail.prevalence)),
  );
}

window.outcome = Promise.all([
  mainJob(direct, load),
  mainJob(worker, load),
  inOwnWorker(),
  inElement(),
]);
