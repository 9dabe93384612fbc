// Plotly with just the traces that the site draws; scatter is in its core. Its ready-made bundles
// block the page several times as long while they start.
import bar from "plotly.js/lib/bar";
import Plotly from "plotly.js/lib/core";
import heatmap from "plotly.js/lib/heatmap";

Plotly.register([bar, heatmap]);

export default Plotly;
