import { aucChart } from "../charts/fit.js";
import { chartDataUrl } from "../charts/spec.js";
import { startWorker } from "./engine.js";

let rehearsed = false;

/**
 * Loads the heavy parts while the user is still choosing or dragging a file. Plotly's first chart
 * is several times slower than its next, so that one is drawn here and thrown away.
 */
export function warmUp(): void {
  startWorker();
  if (rehearsed) return;
  rehearsed = true;
  const methods = [..."abcdefghijkl"];
  const chart = aucChart({ methods, auc: Float64Array.from(methods, (_, i) => 0.5 + i / 30) });
  chartDataUrl(chart, "svg").catch(() => {}); // A real chart reports the failure.
}
