import { loadPlotly } from "../../shared/figure.js";
import { startWorker } from "./engine.js";

/** Loads the heavy parts while the user is still choosing or dragging a file. */
export function warmUp(): void {
  startWorker();
  loadPlotly().catch(() => {}); // A chart reports the failure.
}
